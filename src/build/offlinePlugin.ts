import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { hashOf } from './hashes.ts';

/** Writes sw.js, which lists the files of this build and changes whenever one of them does. */
export function offlinePlugin(): Plugin[] {
  let site = '';
  const findSite: Plugin = {
    name: 'offline',
    configResolved: ({ build }) => void (site = build.outDir),
  };
  const workbox = VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/browser',
    filename: 'sw.ts',
    injectRegister: false,
    manifest: false,
    injectManifest: {
      rollupFormat: 'iife',
      // Not the icons or the link's picture: the page needs neither, and hosts may recompress them.
      globPatterns: ['**/*.{html,js,svg,webmanifest}'],
      // Workbox then passes by the HTTP cache, which may hold a portal's page under a script's name.
      dontCacheBustURLsMatching: /^$/,
      manifestTransforms: [
        // One wrong or missing file then fails the whole installation.
        (entries) => ({
          manifest: entries.map((entry) => ({
            ...entry,
            integrity: hashOf(readFileSync(join(site, entry.url))),
          })),
        }),
      ],
    },
  });
  return [findSite, ...workbox];
}
