import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin, type ViteUserConfig } from 'vitest/config';
import { chinesePlugin } from './src/build/chinesePlugin.ts';
import { firstPaintPlugin } from './src/build/firstPaintPlugin.ts';
import { layoutsPlugin } from './src/build/layoutsPlugin.ts';
import { offlinePlugin } from './src/build/offlinePlugin.ts';

/** Where the page will be published. Some apps take a link's picture only by its full address. */
const siteUrl = process.env.SITE_URL
  ? new URL(process.env.SITE_URL.replace(/\/?$/, '/')).href
  : './';

/** The later words get a copy of the phrases. Sharing them would fetch every dictionary. */
const laterPhrases: Plugin = {
  name: 'later-phrases',
  apply: 'build',
  transform: (code, id) =>
    id.includes('/later.ts') ? code.replace('./phrases', '$&?later') : null,
};

const page: ViteUserConfig = {
  // Relative addresses, so that the build works from any sub-path.
  base: './',
  define: { 'import.meta.env.SITE_URL': JSON.stringify(siteUrl) },
  plugins: [
    react(),
    layoutsPlugin(),
    chinesePlugin(),
    laterPhrases,
    firstPaintPlugin(),
    offlinePlugin(),
  ],
  build: {
    // The check in index.html turns older browsers away.
    target: ['chrome111', 'firefox121', 'safari16.4', 'ios16.4'],
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [
            { name: 'index', tags: ['$initial'] },
            // A dictionary is one file, although Learn's words share its phrases.
            { name: 'en', test: /i18n.en(?!.learn|.*later)/ },
            { name: 'zhHant', test: /i18n.zhHans(?!.learn|.*later).*traditional/ },
            { name: 'zhHans', test: /i18n.zhHans(?!.learn|.*later)/ },
            // These all follow the first screen, and weigh less as one file than as many.
            {
              name: 'screens',
              test: /src.(ui.(?!why|numbers|learn)|toy|store.(?!learn))|later|notation|lucide|react-window/,
            },
          ],
        },
      },
    },
  },
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    testTimeout: 60_000,
  },
};

const command: ViteUserConfig = { publicDir: false, build: { outDir: 'dist-serve' } };

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? command : page));
