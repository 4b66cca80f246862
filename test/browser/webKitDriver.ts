// Playwright drives only its own build of WebKit. Debian's speaks WebDriver, which is plain HTTP.

import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { webKitDriverPath, xvfbPath } from './programs';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Opens WebKit on a screen of its own, and gives `drive` a function that sends it commands. */
export async function withWebKit(drive) {
  const [driverPath, port] = [webKitDriverPath(), await freePort()];
  const screen = spawn(xvfbPath(), '-displayfd 1 -nolisten tcp -screen 0 1440x1000x24'.split(' '), {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [display] = await once(screen.stdout, 'data');
  const driver = spawn(driverPath, [`--port=${port}`, '--host=127.0.0.1'], {
    env: { ...process.env, DISPLAY: `:${parseInt(display)}`, LIBGL_ALWAYS_SOFTWARE: '1' },
    stdio: 'ignore',
  });

  async function send(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  try {
    await expect(() => send('/status')).toPass({ timeout: 20_000 });
    const capabilities = { alwaysMatch: { timeouts: { implicit: 20_000 } } };
    const session = `/session/${(await send('/session', { capabilities })).sessionId}`;
    try {
      await drive((path, body) => send(session + path, body));
    } finally {
      await send(session, undefined, 'DELETE');
    }
  } finally {
    driver.kill();
    screen.kill();
  }
}
