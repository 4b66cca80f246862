import { recurse } from '../referee';
import { appOn, expect, test } from './app';

test('the panels load only when opened, and their charts seek', async ({ app, page }) => {
  const loaded = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
  await app.open();
  expect(await loaded()).not.toMatch(/Why|Numbers|[cC]ourse/);

  await app.hit(app.tab('Why'));
  const tree = page.getByRole('img', { name: /^The calls along the timeline/ });
  const { width, height } = await tree.boundingBox();
  await tree.click({ position: { x: width * 0.4, y: (height * 1.5) / 9 } });
  await expect(page.getByTestId('chosen-call')).toHaveText('fill(7) 85 moves');
  await app.expectAt('010000000', '86 / 341');
  await app.press('Finish this call');
  await app.expectAt('011111111', '171 / 341');
  await app.hit(page.getByRole('button', { name: /clean\(2\)/ }));
  await expect(page.getByText('Zoomed in on clean(4)')).toBeVisible();
  await app.press('Next call');
  await expect(page.getByTestId('chosen-call')).toHaveText('fill(2) 2 moves');
  await app.expectAt('011110100', '174 / 341');
  await app.hit(page.getByRole('button', { name: /Show the whole tree/ }));
  await expect(page.getByText(/^Zoomed in/)).toHaveCount(0);
});

test('Why opens on the reasons', async ({ app, page }) => {
  await app.open('?step=1');
  await app.hit(app.tab('Why'));
  for (const reason of ['Take all 9 off', 'now take ring 3 off']) {
    await expect(page.getByRole('tabpanel').getByText(reason)).toBeInViewport({ ratio: 1 });
  }
});

// For a finger the chain has taller lines, and scrolls.
test.describe('with a mouse', () => {
  test.use({ viewport: { width: 1280, height: 720 }, isMobile: false, hasTouch: false });
  test('Wide view holds the whole chain and both procedures at any usual size', async ({
    app,
    page,
  }) => {
    await app.open('?tab=why&step=48');
    await app.press('Wide view');
    for (const [width, height] of [
      [1280, 720],
      [1366, 680],
      [1600, 900],
      [1920, 950],
      [1920, 1080],
    ]) {
      await page.setViewportSize({ width, height });
      for (const name of ['Why this move', 'The two procedures'])
        await expect(page.getByLabel(name), `${width}×${height}`).toBeInViewport({ ratio: 0.999 });
    }
  });
});

test.describe('on a projector', () => {
  test.use({ viewport: { width: 1920, height: 1080 }, isMobile: false });
  test('Wide view fills the screen with large type, and a clicker steps and predicts', async ({
    app,
    page,
  }) => {
    await app.open('?rings=5&tab=why');
    await app.press('Wide view');
    const chain = page.getByRole('list', { name: 'Why this move' });
    const code = page.getByRole('group', { name: 'The two procedures' });
    for (const part of [chain, code]) {
      await expect(part).toBeInViewport({ ratio: 1 });
      const sizes = await part.evaluate((root) =>
        Array.from(root.querySelectorAll('*'), (text) =>
          parseFloat(getComputedStyle(text).fontSize),
        ),
      );
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(24);
    }
    const { x, width } = await page.getByRole('tabpanel').boundingBox();
    expect(x + width).toBeGreaterThan(1890);

    const tree = page.getByRole('img', { name: /^The calls along/ });
    const rings = [...recurse('clean', 5)].map(({ ring }) => String(ring));
    await expect(tree.locator('[class*=moves] i')).toHaveText(rings);

    await app.hit(page.getByRole('checkbox', { name: 'Predict' }));
    for (const key of ['PageDown', 'PageDown', 'PageUp']) await page.keyboard.press(key);
    await app.expectAt('11110', '1 / 21');
    await expect(app.caption).toContainText('What comes next?');
    await expect(tree.locator('[class*=moves] i')).toHaveText(['1']);
  });
});

test.describe('when a part cannot be fetched', () => {
  test.use({ serviceWorkers: 'block' });
  const PARTS = [
    ['WhyPanel', (app) => app.hit(app.tab('Why')), 'Finish this call'],
    ['Course', (app) => app.press('Learn'), 'Chapters'],
  ] as const;

  for (const [file, ask, control] of PARTS) {
    test(`${file} shows that it is loading, names the connection, and can be tried again`, async ({
      page,
      hasTouch,
    }) => {
      const app = appOn(page, hasTouch);
      await app.open('?rings=4');
      const asked = new Promise((held) => void page.route(`**/${file}*`, held));
      await ask(app);
      await expect(page.getByRole('status').filter({ hasText: 'Loading…' })).toBeVisible();
      await (await asked).abort();
      await expect(app.alert).toContainText('Check your connection');
      await expect(app.toy).toBeVisible();
      await page.unrouteAll();
      await app.press('Try again');
      // A browser that remembers the failure reloads, which leaves the lesson to be asked for again.
      await expect(app.alert).toHaveCount(0);
      await expect(async () => {
        if (!(await app.button(control).isVisible())) await ask(app);
        await expect(app.button(control)).toBeVisible({ timeout: 2000 });
      }).toPass();
    });
  }

  test('a language says so, and the message goes once a language loads', async ({ page }) => {
    const app = appOn(page);
    await app.open();
    if (await app.button('More').isVisible()) await app.press('More');
    await page.route('**/zhHans*', (route) => route.abort());
    await page.getByRole('combobox').selectOption('zh-Hans');
    await expect(app.alert).toContainText('Check your connection');
    await page.getByRole('combobox').selectOption('zh-Hant');
    await expect(app.caption).toContainText('一副框架，341');
    await expect(app.alert).toHaveCount(0);
  });
});
