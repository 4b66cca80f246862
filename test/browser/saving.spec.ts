import { appOn, expect, test } from './app';

const stored = (page) => page.evaluate(() => localStorage.getItem('chinese-rings'));

test('a reload at once, and the bare address later, bring back hand moves and settings', async ({
  app,
  page,
}) => {
  await app.open('?rings=4');
  await app.slider('Speed').fill('5');
  await app.moveRings('131');
  await page.reload();
  await app.expectAt('1011', '3 / 16');
  await app.open();
  await app.expectAt('1011', '3 / 16');
  await expect(app.slider('Speed')).toHaveValue('5');
});

test('a reload trusts the tab’s own run over an address that lags behind', async ({
  app,
  page,
}) => {
  await app.open('?rings=4');
  await app.moveRings('131');
  await expect(page).toHaveURL(/start=1011/);
  await page.evaluate(() => history.replaceState(null, '', '?rings=4&start=1110'));
  await page.reload();
  await app.expectAt('1011', '3 / 16');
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
  'newer version': () => localStorage.setItem('chinese-rings', '{"version":2}'),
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
    await expect(app.alert).toContainText(trouble);
    await app.press('Dismiss');
    await app.moveRings('13');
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
  expect(await stored(page)).toBe('{"version":2}');
});

test('two tabs keep each other’s best results, and each its own run', async ({
  app,
  page,
  context,
  hasTouch,
}) => {
  const other = appOn(await context.newPage(), hasTouch);
  await app.open('?rings=1');
  await other.open('?rings=2');
  await app.moveRings('111');
  await other.moveRings('21');
  await expect.poll(async () => JSON.parse(await stored(page)).bests.length).toBe(2);
  await page.reload();
  await app.expectAt('0', '3 / 3');
  await app.press('Settings');
  await expect(page.getByRole('row')).toHaveCount(3);
});
