import { createHash } from 'node:crypto';
import { createServer, type Plugin, type Rolldown } from 'vite';
import { bundleScript } from './bundleScript.ts';

function securityPolicy(inlineScript: string): string {
  const hash = createHash('sha256').update(inlineScript).digest('base64');
  return [
    "default-src 'none'",
    `script-src 'self' 'sha256-${hash}'`,
    ...['style', 'img', 'manifest', 'worker', 'connect'].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

function fileOf(bundle: Rolldown.OutputBundle, name: string): string {
  const chunk = Object.values(bundle).find((file) => file.type === 'chunk' && file.name === name);
  if (!chunk) throw new Error(`The build has no chunk named ${name}`);
  return `./${chunk.fileName}`;
}

/** Runs the app's source through Vite, so that its class names are those of the built styles. */
async function renderFirstScreen(): Promise<string> {
  const loader = await createServer({
    configFile: false,
    logLevel: 'warn',
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
    // Apart from the development server's, which may be running.
    cacheDir: 'node_modules/.vite-first-paint',
    oxc: { jsx: { development: false } },
  });
  try {
    return String((await loader.ssrLoadModule('/src/build/firstScreen.ts')).firstScreen);
  } finally {
    await loader.close();
  }
}

/** Puts the resting toy, the script that vets it, and the security policy into the built HTML. */
export function firstPaintPlugin(): Plugin {
  return {
    name: 'first-paint',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      async handler(html, { bundle = {} }): Promise<string> {
        const firstScreen = await renderFirstScreen();
        const script = await bundleScript('src/browser/firstPaint.ts', {
          DICTIONARY_FILES: {
            'zh-Hans': fileOf(bundle, 'zhHans'),
            'zh-Hant': fileOf(bundle, 'zhHant'),
          },
        });
        const policy = `<meta http-equiv="Content-Security-Policy" content="${securityPolicy(script)}" />`;
        return html
          .replace('<title>', (title) => `${policy}<script>${script}</script>${title}`)
          .replace('<div id="root">', (root) => root + firstScreen);
      },
    },
  };
}
