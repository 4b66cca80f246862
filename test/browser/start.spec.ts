import { expect } from '@playwright/test';
import { parse } from 'acorn';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

import { answering, test } from './site';

test.use({ serviceWorkers: 'block', viewport: { width: 320, height: 568 } });

/** One message, whole on the first screen in both languages, and no toy that would not answer. */
async function expectMessage(page, english, chinese) {
  const lines = page.locator('#start p:visible');
  await expect(lines).toContainText([english, chinese]);
  await expect(lines).toHaveCount(2);
  await expect(lines.last()).toBeInViewport({ ratio: 1 });
  await expect(page.locator('svg[data-position]')).toBeHidden();
}

for (const answer of ['500', 'a portal’s page', 'half a script']) {
  test(`${answer} in place of the script is reported`, async ({ page, site }) => {
    site.fault = answering(/\.js/, answer);
    await page.goto(site.url);
    await expectMessage(page, 'Check your connection', '检查网络');
  });
}

test('Try again opens the same link', async ({ app, page, site }) => {
  site.fault = answering(/\.js/, '500');
  await page.goto(`${site.url}?rings=3&step=1`);
  await expectMessage(page, 'could not be loaded', '未能完整加载');
  site.fault = null;
  await page.getByRole('link', { name: 'Try again' }).click();
  await app.expectAt('110');
  await expect(page.locator('#start')).toHaveCount(0);
});

test('a wrong answer that the browser has cached does not last', async ({ app, page, site }) => {
  site.fault = answering(/\.js/, 'a portal’s page');
  await page.goto(site.url, { waitUntil: 'networkidle' });
  site.fault = null;
  await page.goto(site.url, { waitUntil: 'networkidle' });
  await page.getByRole('link', { name: 'Try again' }).click();
  await expect(app.button('Play')).toBeVisible();
});

test('a start without any dictionary is reported', async ({ page, site }) => {
  site.fault = answering(/\/(en|zhHan[st])-/, '404');
  await page.goto(`${site.url}?lang=zh`);
  await expectMessage(page, 'could not be loaded', '未能完整加载');
});

test('a dictionary that hangs is reported, and the page opens when it comes', async ({ page }) => {
  await page.clock.install();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/zhHans-*.js', (route) => held.then(() => route.continue()));
  await page.goto('?lang=zh', { waitUntil: 'domcontentloaded' });
  await page.clock.fastForward(8000);
  await expectMessage(page, 'connection is slow', '网络较慢');
  release();
  await expect(page.getByRole('main')).toBeVisible();
  await expect(page.locator('#start')).toHaveCount(0);
});

test('an error in someone else’s script is not reported', async ({ page }) => {
  await page.route('**/assets/*.js', () => {});
  await page.goto('?rings=3', { waitUntil: 'commit' });
  await expect(page.getByText('Loading…')).toBeVisible();
  await page.evaluate(async () => {
    reportError(new Error('An extension failed'));
    const script = Object.assign(document.createElement('script'), { src: '/injected.js' });
    await new Promise((failed) => (document.head.appendChild(script).onerror = failed));
  });
  await expect(page.getByText('Loading…')).toBeVisible();
});

test('as a file, or without its folder’s slash, it says what it needs', async ({ page, site }) => {
  for (const address of [pathToFileURL('dist/index.html').href, site.url.slice(0, -1)]) {
    await page.goto(address);
    await expect(page.getByText(/needs a web server.*final slash/)).toBeInViewport({ ratio: 1 });
  }
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('it says so', async ({ page }) => {
    await page.goto('./');
    const lines = page.locator('#start p:visible');
    await expect(lines).toHaveCount(2);
    expect(await lines.first().innerText()).toContain('needs JavaScript');
    expect(await lines.last().innerText()).toContain('需要 JavaScript');
    await expect(page.locator('svg[data-position]')).toBeHidden();
  });
});

for (const [browser, age] of Object.entries({
  'Chrome 109, or a Chinese browser built on it,': 'delete Array.prototype.toReversed',
  'Safari 16.3': 'delete String.prototype.isWellFormed',
  'Firefox 120': 'CSS.supports = (test) => !test.includes(":has")',
})) {
  test(`a browser with the gaps of ${browser} is stopped before it saves`, async ({ page }) => {
    await page.addInitScript(age);
    await page.goto('?rings=3', { waitUntil: 'networkidle' });
    await page.keyboard.press('1');
    await expectMessage(page, 'Open the link in WeChat', '微信');
    await expect(page.getByRole('main')).toHaveCount(0);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });
}

test('the check for an old browser comes first, and is ES5', () => {
  const [, check] = /<script>(.*?)<\/script>/s.exec(readFileSync('dist/index.html', 'utf8'));
  expect(check).toContain('toReversed');
  expect(() => parse(check, { ecmaVersion: 5 })).not.toThrow();
});

test('the styles keep iOS from enlarging the text on its side', () => {
  expect(readFileSync('dist/index.html', 'utf8')).toContain('-webkit-text-size-adjust:100%');
});
