import { test as base } from '@playwright/test';
import { createServer } from 'node:http';
import { serveFolder } from '../../src/serve/site';
import { appOn } from './app';

/**
 * Serves a folder on a free local port, as a static host would, perhaps under a sub-path.
 * Change `folder` to publish another, and set `fault` to answer requests in its place.
 */
export async function serveSite(folder, { path = '/' } = {}) {
  const server = createServer((request, response) => {
    // Like some hosts, it answers a folder's address without redirecting to the one with a slash.
    const inside = request.url.replace(/^([^?]*?)\/?(\?|$)/, '$1/$2').startsWith(path);
    if (!inside) return void response.writeHead(404).end();
    request.url = `/${request.url.slice(path.length - 1).replace(/^\//, '')}`;
    if (!site.fault?.(request, response)) serveFolder(site.folder)(request, response);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const site = {
    url: `http://127.0.0.1:${server.address().port}${path}`,
    folder,
    fault: null,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}

/** The ways in which a host or a network goes wrong. */
export const ANSWERS = {
  403: (response) => response.writeHead(403).end(),
  404: (response) => response.writeHead(404).end(),
  429: (response) => response.writeHead(429).end(),
  500: (response) => response.writeHead(500).end(),
  'a portal’s page': (response) =>
    response
      .writeHead(200, { 'Content-Type': 'text/html', 'Cache-Control': 'max-age=31536000' })
      .end('<h1>Sign in to the Wi-Fi</h1>'),
  'half a script': (response) =>
    response.writeHead(200, { 'Content-Type': 'text/javascript' }).end('function half() {'),
  'a stalled body': (response) => response.writeHead(200).write(' '),
};

/** A fault that gives one of those answers to every address that matches. */
export const answering = (address, answer) => (request, response) =>
  address.test(request.url) && (ANSWERS[answer](response), true);

/** For tests with a host of their own, which they may break: console errors are expected. */
export const test = base.extend({
  app: ({ page }, run) => run(appOn(page)),
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads this pattern
  site: async ({}, run) => {
    const site = await serveSite('dist', { path: '/toys/rings/' });
    await run(site);
    site.close();
  },
});
