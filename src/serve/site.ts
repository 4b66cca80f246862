import { createServer, type Server } from 'node:http';
import send from 'send';

/** Looks each file up when it is asked for, so the folder may be rebuilt meanwhile. */
export function createSiteServer(root: string): Server {
  return createServer((request, response) => {
    const path = (request.url ?? '/').replace(/\?.*/s, '');
    send(request, path, { root }).pipe(response);
  });
}
