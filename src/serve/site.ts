import type { RequestListener } from 'node:http';
import send from 'send';

/** Looks each file up when it is asked for, so the folder may be rebuilt meanwhile. */
export function serveFolder(root: string): RequestListener {
  return (request, response) => {
    const path = (request.url ?? '/').replace(/\?.*/s, '');
    send(request, path, { root }).pipe(response);
  };
}
