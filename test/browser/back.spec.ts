import { expect, test } from './app';

const GUIDE = '?rings=9&mode=guide&stride=3';

/** How each layer is opened, what shows that it is open, and how its own button closes it. */
const LAYERS = [
  ['Learn', '?rings=4', (app) => app.press('Learn'), 'Skip'],
  ['Match my toy', '?rings=4&mode=guide', (app) => app.press('Match my toy'), 'Cancel'],
  ['I’m lost', GUIDE, (app) => app.press('I’m lost'), 'Cancel'],
  ['Show me how', '?rings=9&mode=guide', (app) => app.press('Show me how'), 'Close'],
  ['Settings', '?rings=4', (app) => app.useTool('Settings'), 'Close'],
  ['New game', '?rings=4&mode=try', (app) => app.press('New game'), 'Close'],
  ['Best results', '?rings=4&mode=try', (app) => app.press('Best results'), 'Close'],
  ['a panel', '?rings=4', (app) => app.hit(app.tab('Numbers')), 'Hide the panel'],
] as const;

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

for (const [layer, address, open, closer] of LAYERS) {
  test(`Back closes ${layer}, and once that is closed leaves the page`, async ({ app, page }) => {
    await page.goto('about:blank');
    await app.open(address);
    const leave = () => (closer === 'Skip' ? page.keyboard.press('Escape') : app.press(closer));
    for (const close of [() => page.goBack(), leave]) {
      await open(app);
      await expect(app.button(closer)).toBeVisible();
      await close();
      await expect(app.button(closer)).toHaveCount(0);
      await expect.poll(() => page.evaluate('history.state.depth')).toBe(0);
      await expect(app.toy).toBeVisible();
    }
    await page.goBack();
    await expect(page).toHaveURL('about:blank');
  });
}

test('Back closes one thing at a time, and keeps the moves made meanwhile', async ({
  app,
  page,
}) => {
  await app.open(GUIDE);
  await app.press('Show me how');
  await app.press('Look closely');
  await app.useTool('Help');
  await expect(page.getByRole('dialog', { name: 'Help' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(app.button('Next stage')).toBeVisible();
  await page.goBack();
  await app.press('Done, next');
  await page.goBack();
  await app.expectAt('111111110', '1 / 341');
  await expect.poll(() => page.evaluate('history.state.depth')).toBe(0);
  await expect(page).toHaveURL(/step=1/);
});

test('a link that opens a layer adds no history until a tap', async ({ app, page }) => {
  // Playwright's own calls count as taps.
  await page.addInitScript(() => {
    const activation = { isActive: false, hasBeenActive: false };
    Object.defineProperty(navigator, 'userActivation', { value: activation });
    addEventListener('pointerup', () => (activation.isActive = true));
  });
  for (const [link, name] of [
    ['?mode=learn', 'Skip'],
    ['?tab=why', 'Write them yourself'],
  ]) {
    await app.open(link);
    await expect(app.button(name)).toBeVisible();
    expect(await page.evaluate('history.state?.depth ?? 0')).toBe(0);
    await app.button(name).tap();
    await expect.poll(() => page.evaluate('history.state?.depth')).toBe(1);
  }
});

test('switching screens and making moves leave nothing for Back to undo', async ({ app, page }) => {
  await page.goto('about:blank');
  await app.open();
  await app.press('Try it myself');
  await app.moveRings('13');
  await app.followGuide(2);
  await app.press('Match my toy');
  await app.press('Watch');
  await app.press('Step forward');
  await expect(page).toHaveURL(/step=1$/);
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});

test('a reload with a dialog open leaves no Back that does nothing', async ({ app, page }) => {
  await page.goto('about:blank');
  await app.open('?rings=4');
  await app.useTool('Settings');
  await expect.poll(() => page.evaluate('history.state.depth')).toBe(1);
  await page.reload();
  await expect.poll(() => page.evaluate('history.state.depth').catch(() => null)).toBe(0);
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});
