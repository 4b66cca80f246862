import { createServer } from 'node:http';
import sirv from 'sirv';

/** Serves a folder on a free local port, as a static host would, perhaps under a sub-path. */
export async function serveSite(folder, { path = '/', ...options } = {}) {
  const files = sirv(folder, { dev: true, ...options });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(path)) return void response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    files(request, response);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    url: `http://127.0.0.1:${server.address().port}${path}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
