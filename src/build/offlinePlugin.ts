import { createHash } from 'node:crypto';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { bundleScript } from './bundleScript.ts';

/** Writes sw.js, which knows every file of this build and changes whenever one of them does. */
export function offlinePlugin(): Plugin {
  return {
    name: 'offline',
    apply: 'build',
    async writeBundle({ dir = '' }, bundle): Promise<void> {
      const files = [...Object.keys(bundle), ...readdirSync(this.environment.config.publicDir)];
      const hash = createHash('sha256');
      for (const file of files) hash.update(readFileSync(join(dir, file)));
      const BUILD = {
        version: hash.digest('hex').slice(0, 12),
        // Some hosts redirect index.html to its folder, and a redirect cannot answer a navigation.
        files: files.map((file) => (file === 'index.html' ? '' : file)),
      };
      writeFileSync(
        join(dir, 'sw.js'),
        await bundleScript('src/browser/serviceWorker.ts', { BUILD }),
      );
    },
  };
}
