import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** The gzipped size of every script in a built site, in kB, those within its HTML included. */
export function scriptWeight(site: string): number {
  const read = (file: string): string => readFileSync(join(site, file), 'utf8');
  const files = readdirSync(site, { recursive: true, encoding: 'utf8' });
  const scripts = [
    ...files.filter((file) => file.endsWith('.js')).map(read),
    ...(read('index.html').match(/(?<=<script>).*?(?=<\/script>)/gs) ?? []),
  ];
  return scripts.reduce((sum, script) => sum + gzipSync(script).length, 0) / 1000;
}

export function budgetPlugin(limit: number): Plugin {
  return {
    name: 'budget',
    apply: 'build',
    writeBundle: {
      sequential: true,
      handler({ dir = '' }): void {
        const weight = scriptWeight(dir);
        const report = `all JavaScript is ${weight.toFixed(1)} kB gzipped; the limit is ${limit} kB`;
        if (weight > limit) this.error(report);
        this.info(report);
      },
    },
  };
}
