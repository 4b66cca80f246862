import { createHash } from 'node:crypto';
import { createServer, type Plugin, type Rolldown } from 'vite';
import { bundleScript } from './bundleScript.ts';

const STYLE_LINK = /<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/g;

function securityPolicy(script: string, style: string): string {
  const hashOf = (code: string): string => createHash('sha256').update(code).digest('base64');
  return [
    "default-src 'none'",
    `script-src 'self' 'sha256-${hashOf(script)}'`,
    `style-src 'self' 'sha256-${hashOf(style)}'`,
    ...['img', 'manifest', 'worker', 'connect'].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

function fileOf(bundle: Rolldown.OutputBundle, name: string): string {
  const chunk = Object.values(bundle).find((file) => file.type === 'chunk' && file.name === name);
  if (!chunk) throw new Error(`The build has no chunk named ${name}`);
  return `./${chunk.fileName}`;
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

/** Puts the resting toy, its styles, the script that vets it and the security policy in the HTML. */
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
        const style = takeStyles(html, bundle);
        const policy = `<meta http-equiv="Content-Security-Policy" content="${securityPolicy(script, style)}" />`;
        return html
          .replace(STYLE_LINK, '')
          .replace('</head>', (end) => `<style>${style}</style>${end}`)
          .replace('<title>', (title) => `${policy}<script>${script}</script>${title}`)
          .replace('<div id="root">', (root) => root + firstScreen);
      },
    },
  };
}
