import { build } from 'vite';

/** Bundles a script that runs apart from the app, with the build's facts filled in. */
export async function bundleScript(entry: string, facts: Record<string, unknown>): Promise<string> {
  const define = Object.fromEntries(
    Object.entries(facts).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  const result = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    define,
    build: { write: false, rolldownOptions: { input: entry, output: { format: 'iife' } } },
  });
  if (!('output' in result)) throw new Error(`${entry} did not build into one script`);
  return result.output[0].code.trim();
}
