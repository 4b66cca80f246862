import { expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { appOn } from './app';
import { ANSWERS, answering, test as base } from './site';

// In one worker, so that the newer version is built once.
base.describe.configure({ mode: 'default' });

const test = base.extend({
  /** A real build whose scripts all have other addresses, and which knows its own. */
  newer: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads this pattern
    async ({}, run) => {
      const folder = mkdtempSync(join(tmpdir(), 'chinese-rings-'));
      execFileSync('npx', ['vite', 'build', '--outDir', folder, '--assetsDir', 'assets/newer'], {
        stdio: 'pipe',
        env: { ...process.env, SITE_URL: 'https://example.org/rings' },
      });
      await run(folder);
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],
});

const ON_DEMAND_SCRIPT = /zhHant.*\.js/;

const controlled = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

const isNewer = (page) => page.evaluate(() => !!document.querySelector('script[src*=newer]'));

/** Shows the tab again, and gives the state in which the worker that it finds ends up. */
const returnToTab = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.register('./sw.js');
    if (!registration.installing) {
      const found = new Promise((resolve) => (registration.onupdatefound = resolve));
      // A look that is still under way swallows the next, so keep returning.
      const timer = setInterval(() => document.dispatchEvent(new Event('visibilitychange')), 100);
      await found;
      clearInterval(timer);
    }
    const worker = registration.installing;
    while (!['activated', 'redundant'].includes(worker.state)) {
      await new Promise((resolve) => (worker.onstatechange = resolve));
    }
    return worker.state;
  });

async function expectWorking(app, page, site) {
  await app.open(`${site.url}?rings=4&step=2&tab=why&lang=zh-Hant&from=chat`);
  await app.expectAt('1100');
  await expect(page.getByRole('tabpanel')).toContainText('呼叫自己和對方');
}

test('from a sub-path, one visit is enough to work offline, links included', async ({
  app,
  page,
  site,
}) => {
  await app.open(site.url);
  await controlled(page);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  site.close();
  await expectWorking(app, page, site);
});

test('a link’s preview needs no script, and its picture is not saved', async ({
  page,
  site,
  newer,
}) => {
  const tag = (folder, name) =>
    new RegExp(`property="og:${name}"\\s+content="([^"]+)"`).exec(
      readFileSync(join(folder, 'index.html'), 'utf8'),
    )[1];
  expect(tag('dist', 'title')).toContain('九连环');
  expect(tag('dist', 'description')).toContain('real toy');
  expect(tag(newer, 'image')).toBe('https://example.org/rings/preview.jpg');
  await page.goto(new URL(tag('dist', 'image'), site.url).href);
  await expect(page).toHaveTitle(/1200×630/);
  expect(readFileSync('dist/sw.js', 'utf8')).not.toContain('preview');
});

test('a saved copy opens whatever the host answers', async ({ app, page, site }) => {
  await app.open(site.url);
  await controlled(page);
  for (const answer of Object.keys(ANSWERS)) {
    site.fault = answering(/./, answer);
    await test.step(answer, () => expectWorking(app, page, site));
  }
});

test('other pages in the same folder are left to the host', async ({ app, page, site }) => {
  await app.open(site.url);
  await controlled(page);
  site.fault = answering(/other/, 'a portal’s page');
  await page.goto(`${site.url}other.html`);
  await expect(page.getByRole('heading')).toHaveText('Sign in to the Wi-Fi');
});

test('a page that comes in place of a script is never saved', async ({ app, page, site }) => {
  site.fault = answering(ON_DEMAND_SCRIPT, 'a portal’s page');
  await app.open(site.url);
  expect(await returnToTab(page)).toBe('redundant');

  site.fault = null;
  await app.open(site.url);
  await controlled(page);
  site.close();
  await expectWorking(app, page, site);
});

test('a newer version is not used until it is whole', async ({ app, page, site, newer }) => {
  await app.open(site.url);
  await controlled(page);
  site.folder = newer;
  for (const answer of ['404', 'a portal’s page', 'half a script']) {
    site.fault = answering(ON_DEMAND_SCRIPT, answer);
    expect(await returnToTab(page), answer).toBe('redundant');
  }

  const asked = new Promise((resolve) => {
    site.fault = ({ url }) => /newer.*\.js/.test(url) && (resolve(), true);
  });
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await app.open(site.url);
  await asked;
  await expectWorking(app, page, site);
  expect(await isNewer(page)).toBe(false);
});

test('an update leaves an open run alone, and shows at the next load', async ({
  app,
  page,
  context,
  site,
  newer,
}) => {
  await app.open(`${site.url}?rings=4`);
  await controlled(page);
  await app.moveRings('13');
  site.folder = newer;
  expect(await returnToTab(page)).toBe('activated');
  site.close();

  const second = await context.newPage();
  await appOn(second).open(site.url);
  expect(await isNewer(second)).toBe(true);
  await second.close();

  await app.hit(app.tab('Why'));
  await expect(page.getByRole('tabpanel')).toContainText('clean');
  await app.expectAt('1010');
  expect(await isNewer(page)).toBe(false);

  await page.reload();
  await page.getByRole('main').waitFor();
  await app.expectAt('1010');
  expect(await isNewer(page)).toBe(true);
});

for (const release of ['the same', 'a later']) {
  test(`a wiped copy is made again, with ${release} release on the host`, async ({
    app,
    page,
    site,
    newer,
  }) => {
    const savedFiles = () =>
      page.evaluate(async () => {
        const copies = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
        return Math.max(...(await Promise.all(copies.map(async (it) => (await it.keys()).length))));
      });
    await app.open(site.url);
    await controlled(page);
    const whole = await savedFiles();
    await page.evaluate(async () => {
      await Promise.all((await caches.keys()).map((name) => caches.delete(name)));
    });
    if (release === 'a later') site.folder = newer;

    await app.open(`${site.url}?rings=3`);
    await app.expectAt('111');
    expect(await isNewer(page)).toBe(release === 'a later');
    await expect.poll(savedFiles).toBe(whole);
    const updating = () =>
      navigator.serviceWorker.ready.then((it) => !!(it.installing ?? it.waiting));
    await expect.poll(() => page.evaluate(updating)).toBe(false);
    site.close();
    await expectWorking(app, page, site);
  });
}

test('only the last few versions are kept, and nobody else’s data is touched', async ({
  app,
  page,
  site,
}) => {
  const own = ['d', 'c', 'b', 'a'].map((version) => `chinese-rings ${site.url} ${version}`);
  const others = ['another app', `chinese-rings ${site.url}copy/ a`];
  await page.goto(`${site.url}icon.svg`);
  for (const name of [...others, ...own]) await page.evaluate((it) => caches.open(it), name);
  await app.open(site.url);
  await controlled(page);
  const kept = await page.evaluate(() => caches.keys());
  expect(kept.slice(0, -1)).toEqual([...others, ...own.slice(1)]);
});
