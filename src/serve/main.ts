#!/usr/bin/env node
import { createServer } from 'node:http';
import { isIPv6 } from 'node:net';
import { fileURLToPath } from 'node:url';
import { USAGE, explainListenError, readOptions, type Options } from './options';
import { serveFolder } from './site';

function quit(message: string, status: number): void {
  console.error(`chinese-rings: ${message}`);
  process.exitCode = status;
}

function serve(options: Options): void {
  const site = fileURLToPath(new URL(/* @vite-ignore */ '../dist', import.meta.url));
  const server = createServer(serveFolder(site));
  server.on('error', (error) => quit(explainListenError(error, options), 1));
  server.listen(options.port, options.host, () => {
    const bound = server.address();
    const port = typeof bound === 'object' && bound ? bound.port : options.port;
    const host = isIPv6(options.host) ? `[${options.host}]` : options.host;
    console.log(`Chinese Rings is at http://${host}:${port}/ (Ctrl+C stops it)`);
  });
}

try {
  const options = readOptions(process.argv.slice(2));
  if (options.help) console.log(USAGE);
  else serve(options);
} catch (error) {
  quit(`${error instanceof Error ? error.message : String(error)}\n\n${USAGE}`, 2);
}
