import { upTo } from '../referee';
import { tapRepeatedly } from './fingers';
import { numeralOf } from './toyHands';
import { appOn, expect, test } from './app';

test('Why loads only when it is opened, and a press on a bar finishes that call', async ({
  app,
  page,
}) => {
  await app.open('?step=100');
  const loaded = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .join(),
  );
  expect(loaded).not.toMatch(/Why|Numbers|Learn/);
  await app.hit(app.tab('Why'));
  await expect(page.locator('[data-call]')).toHaveCount(6);
  await expect(page.getByText('clean(n)', { exact: true })).toBeInViewport();
  await app.hit(page.locator('[data-call="fill(7)"]'));
  await app.expectAt('011111111');
  await app.expectAccessible();
});

test('a visit in English fetches no other dictionary', async ({ app, page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await app.open('?rings=3&mode=try');
  await app.button('Undo').waitFor();
  expect(fetched.filter((url) => url.includes('zhHan'))).toEqual([]);
});

test('a double press on a bar finishes one call', async ({ app, page, hasTouch }) => {
  // The next call's bar takes the place of this one.
  await app.open('?step=100&tab=why');
  await tapRepeatedly(page, page.locator('[data-call="fill(6)"] button'), 2, { touch: hasTouch });
  await app.frames(5);
  await app.expectAt('010111111');
});

test('after a press on By line the arrows step through the calls', async ({ app, page }) => {
  await app.open('?rings=4&tab=why');
  await app.hit(app.radio('By line'));
  await expect(page.locator('[data-call]')).toHaveText([/^clean\(4\)/]);
  for (const key of ['ArrowDown', 'ArrowRight', 'PageDown', 'ArrowDown', 'ArrowDown', 'ArrowUp'])
    await page.keyboard.press(key);
  await expect(app.caption).toContainText('clean(2) is done and returns. clean(4) goes on');
  await expect(app.radio('By line')).toBeChecked();
  await expect(page.getByRole('tabpanel').locator('[aria-current]')).toBeInViewport();
  await app.expectAt('1100', '2 / 10');
  await app.expectAccessible();
});

for (const mirrored of [false, true]) {
  test(`each bar stands under just the numerals of its rings; mirrored: ${mirrored}`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.addInitScript(
      (on) =>
        localStorage.setItem(
          'chinese-rings/settings',
          JSON.stringify({ version: 1, mirrored: on, view: 'tip' }),
        ),
      mirrored,
    );
    for (const rings of [9, 4]) {
      await app.open(`?rings=${rings}&start=off&tab=why`);
      await expect(page.locator('[data-call]')).toHaveCount(rings - 1);
      const numerals = await Promise.all(upTo(rings).map((ring) => numeralOf(app, ring)));
      const bars = await page.locator('[data-call]').evaluateAll((rows) =>
        rows.map((row) => {
          const { left, right } = row.querySelector('button').getBoundingClientRect();
          return [left, right];
        }),
      );
      const covered = bars.map(
        ([from, to]) => numerals.filter(({ x }) => from < x && x < to).length,
      );
      expect(covered).toEqual(upTo(rings).slice(1).reverse());
    }
  });
}

test.describe('on a projector', () => {
  test.use({ viewport: { width: 1920, height: 1080 }, isMobile: false, hasTouch: false });

  test('Why grows with the window, and holds the stack and both procedures at any usual size', async ({
    app,
    page,
  }) => {
    await app.open('?start=off&tab=why');
    const parts = [
      page.getByRole('list', { name: /calls under way/ }),
      page.getByRole('group', { name: 'The two procedures' }),
    ];
    for (const part of parts) {
      const sizes = await part.evaluate((root) =>
        Array.from(root.querySelectorAll('*'), (text) =>
          parseFloat(getComputedStyle(text).fontSize),
        ),
      );
      // Half as large again as a laptop's smallest text.
      expect(Math.round(Math.min(...sizes))).toBeGreaterThanOrEqual(21);
    }
    for (const [width, height] of [
      [1920, 1080],
      [1920, 950],
      [1600, 900],
      [1366, 680],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      for (const part of parts)
        await expect(part, `${width}×${height}`).toBeInViewport({ ratio: 0.999 });
    }
  });
});

test.describe('when a part cannot be fetched', () => {
  test.use({ serviceWorkers: 'block' });
  const PARTS = [
    ['WhyPanel', (app) => app.hit(app.tab('Why')), 'Write them yourself'],
    ['Learn', (app) => app.press('Learn'), 'Skip'],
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
