import { build, createServer, type Plugin, type Rolldown } from 'vite';
import { LANGUAGES } from '../saved/language.ts';
import { securityPolicy } from './hashes.ts';
import { layoutsPlugin } from './layoutsPlugin.ts';

const STYLE_LINK = /<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/g;

function fileOf(bundle: Rolldown.OutputBundle, name: string): string {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const chunk = chunks.find((file) => file.name === name);
  if (!chunk) throw new Error(`The build has no chunk named ${name}`);
  // A file that the HTML does not preload would cost the start a round trip.
  const preloaded = chunks.flatMap((file) =>
    file.isEntry ? [file.fileName, ...file.imports] : [],
  );
  const late = chunk.imports.find((file) => !preloaded.includes(file));
  if (late) throw new Error(`The chunk named ${name} needs ${late}`);
  return `./${chunk.fileName}`;
}

/** Bundles the script that runs before the app, and tells it where each dictionary is. */
export async function firstPaintScript(chunkFile: (name: string) => string): Promise<string> {
  // Each chunk is named after its file in i18n.
  const files = LANGUAGES.map((language) => [language, chunkFile(language.replaceAll('-', ''))]);
  const result = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    define: { DICTIONARY_FILES: JSON.stringify(Object.fromEntries(files)) },
    build: {
      write: false,
      rolldownOptions: { input: 'src/browser/firstPaint.ts', output: { format: 'iife' } },
    },
  });
  if (!('output' in result)) throw new Error('The first-paint script did not build into one');
  return result.output[0].code.trim();
}

/** Takes the linked style sheets out of the build, since fetching them would delay the toy. */
function takeStyles(html: string, bundle: Rolldown.OutputBundle): string {
  const sheets = Array.from(html.matchAll(STYLE_LINK), ([, name = '']) => {
    const sheet = bundle[name];
    if (sheet?.type !== 'asset') throw new Error(`The build has no style sheet named ${name}`);
    delete bundle[name];
    return String(sheet.source);
  });
  return sheets.join('');
}

/** The styles of the parts that load later, which then need no request of their own. */
function takeLaterStyles(bundle: Rolldown.OutputBundle): string {
  const sheets = Object.entries(bundle).flatMap(([name, file]) => {
    if (file.type === 'chunk') file.viteMetadata?.importedCss.clear();
    if (file.type === 'chunk' || !name.endsWith('.css')) return [];
    delete bundle[name];
    return String(file.source);
  });
  return sheets.join('');
}

/** Runs the app's source through Vite, so that its class names are those of the built styles. */
async function renderFirstScreen(): Promise<string> {
  const loader = await createServer({
    configFile: false,
    logLevel: 'warn',
    plugins: [layoutsPlugin()],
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

/** Puts the resting toy, its styles, the script that vets it and the security policy in the HTML. */
export function firstPaintPlugin(): Plugin {
  return {
    name: 'first-paint',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      async handler(html, { bundle = {} }): Promise<string> {
        const firstScreen = await renderFirstScreen();
        const script = await firstPaintScript((name) => fileOf(bundle, name));
        const style = takeStyles(html, bundle);
        const laterStyle = takeLaterStyles(bundle);
        const page = html
          .replace(STYLE_LINK, '')
          .replace('</head>', (end) => `<style>${style}</style>${end}`)
          // After the toy, which is painted while they are on their way.
          .replace('</body>', (end) => `<style>${laterStyle}</style>${end}`)
          .replace('<title>', (title) => `<script>${script}</script>${title}`)
          .replace('<div id="root">', (root) => root + firstScreen);
        return page.replace('<script>', (first) => securityPolicy(page) + first);
      },
    },
  };
}
