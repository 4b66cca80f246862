import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { createServer } from 'node:http';
import { serveFolder } from '../../src/serve/site';

let folder, root, server;

function build(files) {
  mkdirSync(root);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
}

const get = (path, headers = {}) =>
  fetch(`http://127.0.0.1:${server.address().port}${path}`, { headers });

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'chinese-rings-'));
  root = join(folder, 'dist');
  writeFileSync(join(folder, 'private.txt'), 'beside the site');
  build({ 'index.html': 'the first page', 'old.js': '' });
  server = createServer(serveFolder(root)).listen(0, '127.0.0.1');
  await once(server, 'listening');
});

afterEach(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

test.each([
  ['/?rings=3', {}, 200],
  ['/', { Range: 'bytes=4-8' }, 206],
  ['/', { Range: 'bytes=10-5' }, 416],
  ['/', { Range: 'bytes=999-' }, 416],
  ['/%', {}, 400],
  ['/missing.js', {}, 404],
  ['/..%2fprivate.txt', {}, 403],
])('%s with %j gets status %i, and the server lives on', async (path, headers, status) => {
  expect((await get(path, headers)).status).toBe(status);
  expect(await (await get('/')).text()).toBe('the first page');
});

test('the folder can be rebuilt while it is served', async () => {
  await get('/old.js');
  rmSync(root, { recursive: true });
  expect((await get('/')).status).toBe(404);

  build({ 'index.html': 'a second and longer page', 'new.js': '' });
  expect(await (await get('/')).text()).toBe('a second and longer page');
  expect((await get('/old.js')).status).toBe(404);
  expect((await get('/new.js')).headers.get('Content-Type')).toContain('javascript');
});
