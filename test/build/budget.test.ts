import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { budgetPlugin } from '../../src/build/budgetPlugin';

/** Builds a site of 10 kB scripts: the main one, two dictionaries and a panel. */
function buildWithin(limits) {
  const root = mkdtempSync(join(tmpdir(), 'chinese-rings-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const ballast = () => `console.log('${randomBytes(10_000).toString('base64')}');`;
  const onDemand = ['en', 'zhHans', 'panel'];
  for (const name of onDemand) writeFileSync(join(root, `${name}.js`), ballast());
  const imports = onDemand.map((name) => `import('./${name}.js');`).join('');
  writeFileSync(join(root, 'main.js'), ballast() + imports);
  writeFileSync(join(root, 'index.html'), '<script type="module" src="./main.js"></script>');
  const plugins = [budgetPlugin(limits)];
  return build({ root, configFile: false, logLevel: 'silent', plugins });
}

test('the first screen is the main script and one dictionary', async () => {
  await buildWithin({ firstScreen: 23, all: 43 });
  await expect(buildWithin({ firstScreen: 19, all: 43 })).rejects.toThrow('limit 19');
});

test('the whole is every script', async () => {
  await expect(buildWithin({ firstScreen: 23, all: 39 })).rejects.toThrow('limit 39');
});
