import { appOn, expect, test } from './app';
import { chromiumLaunch } from './programs';

const stored = (page) => page.evaluate(() => Object.values(localStorage).join());

test('a reload, and the bare address later, bring back hand moves and settings', async ({
  app,
  page,
}) => {
  await app.open('?rings=4');
  await (await app.speed()).fill('5');
  await app.moveRings('131');
  await expect(page).toHaveURL(/start=1011/);
  await page.reload();
  await app.expectAt('1011', '3 / 16');
  await app.open();
  await app.expectAt('1011', '3 / 16');
  await expect(await app.speed()).toHaveValue('5');
});

test('a link wins over the saved run, which one press brings back', async ({ app }) => {
  await app.open('?rings=4');
  await app.moveRings('13');
  await app.open('?rings=6&step=2');
  await app.expectAt('111100', '2 / 42');
  await app.press('Bring it back');
  await app.expectAt('1010', '2 / 14');
});

test('the address follows a burst of steps to the last, and adds no history', async ({
  app,
  page,
}) => {
  await app.open();
  const entries = await page.evaluate('history.length');
  await page.evaluate(async () => {
    for (let step = 0; step < 300; step++) {
      document.body.dispatchEvent(
        new KeyboardEvent('keydown', { key: 'ArrowRight', bubbles: true }),
      );
      await new Promise((next) => setTimeout(next));
    }
  });
  await expect(page).toHaveURL(/\?rings=9&step=300$/);
  expect(await page.evaluate('history.length')).toBe(entries);
});

const TROUBLES = {
  damaged: () => localStorage.setItem('chinese-rings', '{"version":1,"run":'),
  'newer version': () => localStorage.setItem('chinese-rings/settings', '{"version":3}'),
  'is full': () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  },
  'does not allow': () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('', 'SecurityError');
      },
    }),
};

for (const [trouble, cause] of Object.entries(TROUBLES)) {
  test(`storage trouble is told once, and the page works: ${trouble}`, async ({ app, page }) => {
    await page.addInitScript(cause);
    await app.open('?rings=3');
    await app.moveRings('1');
    await expect(app.alert).toContainText(trouble);
    await app.press('Dismiss');
    await app.moveRings('3');
    await expect(page).toHaveURL(/step=2/);
    await app.setHidden(true);
    await expect(app.alert).toHaveCount(0);
    await page.reload();
    await app.expectAt('010', '2 / 5');
  });
}

test('a newer version’s data is not overwritten, even if it arrives later', async ({
  app,
  page,
}) => {
  await app.open('?rings=3');
  await page.evaluate(TROUBLES['newer version']);
  await app.moveRings('1');
  await expect(app.alert).toContainText('newer version');
  expect(await stored(page)).toBe('{"version":3}');
});

const GUIDE_AT_20 = ['101110010', '20 / 439'];

async function secondTab(context, hasTouch) {
  const page = await context.newPage();
  return Object.assign(appOn(page, hasTouch), { page });
}

test('opening a tab or a link writes nothing', async ({ app, page }) => {
  await app.open('?rings=5&step=3&count=paired&lang=en');
  await app.setHidden(true);
  await page.reload();
  await app.expectAt('11011', '3 / 16');
  expect(await stored(page)).toBe('');
});

test('an older untouched tab leaves a guide and its settings alone', async ({
  app,
  page,
  context,
  hasTouch,
}) => {
  await app.open();
  const other = await secondTab(context, hasTouch);
  await other.open();
  await other.followGuide();
  await other.useTool('Settings');
  await other.hit(other.radio('Dark'));
  await expect.poll(() => stored(page)).toContain('"dark"');
  await other.page.close();

  await app.useTool('Settings');
  await app.hit(page.getByRole('checkbox', { name: 'Mirror' }));
  await app.open('?from=chat');
  await app.expectAt(...GUIDE_AT_20);
  expect(await stored(page)).toContain('"mirrored":true,"theme":"dark"');
});

test('an older tab at move 5 takes up move 20', async ({ app, context, hasTouch }) => {
  await app.open();
  await app.followGuide(5);
  await expect.poll(() => stored(context.pages()[0])).toContain('"12131"');
  const other = await secondTab(context, hasTouch);
  await other.open();
  for (let move = 5; move < 20; move++) await other.press('Done, next');
  await app.expectAt(...GUIDE_AT_20);
});

test('two tabs keep each other’s best results, and each its own game', async ({
  app,
  page,
  context,
  hasTouch,
}) => {
  const other = await secondTab(context, hasTouch);
  await app.open('?rings=3&mode=try');
  await other.open('?rings=2&mode=try');
  await other.moveRings('21');
  await page.bringToFront();
  await app.moveRings('13121');
  await app.press('Next level');
  await app.moveRings('2');
  await expect(page).toHaveURL(/rings=4/);
  await expect.poll(async () => (await stored(page)).match(/wonAt/g)?.length).toBe(2);
  await page.reload();
  await app.expectAt('1101');
  await app.press('Best results');
  await expect(page.getByRole('row')).toHaveCount(3);
});

for (const cached of [true, false]) {
  test(`Back, and then a reload, return to the guide; back/forward cache: ${cached}`, async ({
    playwright,
    baseURL,
  }) => {
    const kept = cached ? ['--disable-back-forward-cache'] : [];
    const browser = await playwright.chromium.launch({
      ...chromiumLaunch,
      ignoreDefaultArgs: kept,
    });
    const page = await browser.newPage({ baseURL, locale: 'en' });
    const app = appOn(page);
    await app.open();
    await app.followGuide();
    await expect(page).toHaveURL(/step=20/);
    // Chromium drops a page from that cache if a service worker takes over while it is there.
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).active.state))
      .toBe('activated');
    await page.evaluate('stillAlive = true');
    await app.open('?rings=5&step=3');
    await app.press('Step forward');
    // Playwright loses its hold on a page that comes back from the cache, so DevTools reads it.
    const devtools = await page.context().newCDPSession(page);
    const read = async (expression) =>
      (await devtools.send('Runtime.evaluate', { expression })).result.value;
    const shown = () =>
      read(
        `document.querySelector('[data-testid=counter]')?.textContent + ' ' + ('stillAlive' in window)`,
      ).catch(() => null);
    // The page may be gone before DevTools can answer. What it then shows proves that it went.
    const navigate = (expression) => read(expression).catch(() => null);
    await navigate('history.back()');
    await expect.poll(shown).toBe(`20 / 439 ${cached}`);
    await read('stillAlive = true');
    await navigate('location.reload()');
    await expect.poll(shown).toBe('20 / 439 false');
    await browser.close();
  });
}

test('a link to an earlier move of one’s own guide offers that guide', async ({ app, page }) => {
  await app.open();
  await app.followGuide();
  await app.open('?rings=9&start=101101100&goal=off&step=17&mode=guide');
  await expect(app.counter).toHaveText('17 / 439');
  await expect(page.getByTestId('notice')).toContainText('Your own guide is at move 20.');
  await app.press('Bring it back');
  await app.expectAt(...GUIDE_AT_20);
});

test('rings being matched outlast the lesson and a reload', async ({ app, page }) => {
  await app.open();
  await app.press('Match my toy');
  await app.moveRings('8521');
  await app.press('Learn');
  await expect(app.button('Skip')).toBeVisible();
  await page.keyboard.press('Escape');
  await app.expectAt('101101100');
  await expect(page).toHaveURL(/mode=guide/);
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Position' })).toHaveValue('101101100');
});

test('a link leaves the saved counting alone', async ({ app, page }) => {
  await app.open();
  await app.useTool('Settings');
  await app.hit(page.getByRole('checkbox', { name: /rings 1 and 2 together/ }));
  await app.open('?rings=5&step=2');
  await app.press('Step forward');
  await app.expectAt('11011', '3 / 21');
  await app.slider('Rings').fill('4');
  await app.expectAt('1111', '0 / 7');
});

test('a run whose offer was dismissed is among the earlier runs', async ({ app, page }) => {
  await app.open('?rings=4&mode=try');
  await app.moveRings('21');
  await app.press('Reset');
  await app.press('Dismiss');
  await app.useTool('Settings');
  await app.hit(page.getByRole('button', { name: /^Game · 2 moves/ }));
  await app.expectAt('1100');
});

test('a guide that the bare address opened is what Back returns to', async ({ app, page }) => {
  await app.open();
  await app.followGuide();
  await app.open();
  await expect(page).toHaveURL(/mode=guide/);
  await app.open('?rings=5');
  await app.press('Step forward');
  await page.goBack();
  await app.expectAt(...GUIDE_AT_20);
});

test('two windows on one game undo none of each other’s moves while their stopwatches run', async ({
  app,
  page,
  context,
  hasTouch,
}) => {
  await page.clock.install();
  await app.open('?rings=9&mode=try');
  await app.moveRings('1');
  await expect.poll(() => stored(page)).toContain('"moves":"1"');
  const other = await secondTab(context, hasTouch);
  await other.open('?rings=9&mode=try');
  for (const ring of '3121512') {
    await other.moveRings(ring);
    await page.clock.runFor(1000);
  }
  await expect.poll(() => stored(page)).toContain('"moves":"13121512"');
  for (const tab of [app, other]) await tab.expectAt('111101011');
});

test('a challenge drops its score from the address, so that a reload resumes', async ({
  app,
  page,
}) => {
  await app.open('?rings=3&mode=try&moves=7&seconds=12');
  await expect(app.caption).toContainText('the sender took 7 moves in 0:12');
  await expect(page).toHaveURL(/\?rings=3&mode=try$/);
  await app.moveRings('13');
  await page.reload();
  await app.expectAt('010');
});

test('a reload while lost keeps this tab’s toy, whatever another tab has moved', async ({
  app,
  page,
  context,
}) => {
  await app.open('?start=101101100&mode=guide');
  await app.press('Done, next');
  const other = appOn(await context.newPage());
  await other.open('?start=10110&mode=guide');
  await other.press('Done, next');
  await app.press('I’m lost');
  await expect(app.button('Cancel')).toBeVisible();
  await page.reload();
  await app.expectAt('101101101');
  await expect(app.caption).toContainText('Six rings are on: an even number, so move ring 2.');
  await page.goBack();
  await app.expectAt('101101101', '1 / 439');
});
