import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from './app';

const npm = (cwd, ...args) => execFileSync('npm', [...args, '--loglevel=error'], { cwd });

const SOURCES = {
  'a tarball'(folder) {
    npm('.', 'pack', '--pack-destination', folder);
    return join(
      folder,
      readdirSync(folder).find((file) => file.endsWith('.tgz')),
    );
  },
  // This installs the last commit, not the working tree.
  'a git URL': () => `git+${pathToFileURL('.').href}`,
};

for (const [source, locate] of Object.entries(SOURCES)) {
  test(`installed from ${source}, the command serves the page`, async ({ app }) => {
    test.setTimeout(600_000);
    const folder = mkdtempSync(join(tmpdir(), 'chinese-rings-'));
    writeFileSync(join(folder, 'package.json'), '{}');
    npm(folder, 'install', '--no-audit', '--allow-git=root', locate(folder));
    const command = join(folder, 'node_modules/.bin/chinese-rings');
    const run = (...args) => spawnSync(command, args, { cwd: folder, encoding: 'utf8' });

    const server = spawn(command, ['--port', '0'], { cwd: folder });
    try {
      const [greeting] = await once(server.stdout, 'data');
      const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(greeting);
      await app.open(`${address}?rings=3`);
      await app.press('Step forward');
      await app.expectAt('110', '1 / 5');

      const says = (text) => expect.stringContaining(text);
      expect(run('--port', port)).toMatchObject({ status: 1, stderr: says('already in use') });
      expect(run('--prot')).toMatchObject({ status: 2, stderr: says('--prot') });
      expect(run('--help')).toMatchObject({ status: 0, stdout: says('--host') });
    } finally {
      server.kill();
      rmSync(folder, { recursive: true });
    }
  });
}

test('a built checkout still has its command after npm ci --omit=dev', () => {
  const folder = mkdtempSync(join(tmpdir(), 'chinese-rings-'));
  try {
    for (const part of ['package.json', 'package-lock.json', 'src', 'dist-serve']) {
      cpSync(part, join(folder, part), { recursive: true });
    }
    npm(folder, 'ci', '--omit=dev', '--no-audit');
    expect(existsSync(join(folder, 'node_modules/vite'))).toBe(false);
    const usage = execFileSync('node', ['dist-serve/main.js', '--help'], { cwd: folder });
    expect(String(usage)).toContain('--port');
  } finally {
    rmSync(folder, { recursive: true });
  }
});
