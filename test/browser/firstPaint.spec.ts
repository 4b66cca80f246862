import { expect, test } from './app';

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

test.use({ serviceWorkers: 'block' });

/** Opens the page with its scripts held back. Returns the function that lets them through. */
async function openUnscripted(page, address) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/*.js', (route) => held.then(() => route.continue()));
  await page.goto(address, { waitUntil: 'commit' });
  await page.waitForFunction(
    () => document.readyState !== 'loading' && document.styleSheets.length > 0,
  );
  return async () => {
    release();
    await page.getByRole('main').waitFor();
  };
}

for (const [width, height, lang] of [
  [1280, 720, 'en'],
  [390, 664, 'zh'],
] as const) {
  test(`the toy is painted before any script loads, just where it stays: ${width} px`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const load = await openUnscripted(page, `?lang=${lang}`);
    await expect(app.toy).toBeVisible();
    const clip = await app.toy.locator('[data-part=bar]:visible').boundingBox();
    // A patch that was repainted by itself is antialiased a little differently, so all is repainted.
    async function picture() {
      for (const colorScheme of ['dark', 'light'] as const) {
        await page.emulateMedia({ colorScheme });
        await app.frames(2);
      }
      return page.screenshot({ clip });
    }
    const early = await picture();
    await load();
    expect(await app.toy.locator('[data-part=bar]:visible').boundingBox()).toEqual(clip);
    expect((await picture()).equals(early)).toBe(true);
  });
}

/** Play as the HTML paints it, before the language is known. */
const EARLY_PLAY = 'Play 播放';

for (const [device, options] of Object.entries({
  'a laptop': {},
  'a phone': PHONE,
  'a phone in Chinese': { ...PHONE, locale: 'zh-CN' },
})) {
  test.describe(`a first visit on ${device}`, () => {
    test.use(options);

    test('has Play as an icon before any script loads, just where it stays', async ({
      app,
      page,
    }) => {
      const load = await openUnscripted(page, './');
      const early = app.button(EARLY_PLAY);
      await expect(early.locator('svg')).toBeInViewport({ ratio: 1 });
      await expect(early).toHaveText('', { useInnerText: true });
      await expect(page.getByRole('button')).toHaveCount(1);
      const place = await early.boundingBox();
      await load();
      await expect(early).toHaveCount(0);
      const real = page.getByRole('button', { name: /^(Play|播放)$/ });
      expect(await real.boundingBox()).toEqual(place);
      await app.expectAt('111111111', '0 / 341');
    });

    test('shows an early press as taken, and plays when the app runs', async ({ app, page }) => {
      const load = await openUnscripted(page, './');
      const spins = () =>
        app
          .button(EARLY_PLAY)
          .locator('svg')
          .evaluate((icon) => icon.getAnimations().length > 0);
      expect(await spins()).toBe(false);
      await app.press(EARLY_PLAY);
      await expect.poll(spins).toBe(true);
      await load();
      await expect(page.getByRole('button', { name: /^(Pause|暂停)$/ })).toBeVisible();
      await expect(app.counter).not.toHaveText(/^[01] /);
    });
  });
}

test('the keyboard can make the first press, and then pause', async ({ app, page }) => {
  const load = await openUnscripted(page, './');
  await page.keyboard.press('Tab');
  await expect(app.button(EARLY_PLAY)).toBeFocused();
  await page.keyboard.press('Enter');
  await load();
  await expect(app.button('Pause')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(app.button('Play')).toBeVisible();
});

test('a link or a saved run with another position gets the frame, and no toy or Play', async ({
  app,
  page,
}) => {
  for (const address of ['?RINGS=3', './']) {
    const load = await openUnscripted(page, address);
    await expect(page.getByText('Loading…')).toBeInViewport();
    await expect(app.toy).toHaveCount(0);
    await expect(page.getByRole('button')).toHaveCount(0);
    const heading = page.locator('h1[data-frame] > span');
    await expect(heading).toBeVisible();
    const place = await heading.boundingBox();
    await load();
    expect(await heading.boundingBox()).toEqual(place);
    await app.moveRings('1');
    await app.expectAt(address === './' ? '111' : '110');
    await expect.poll(() => page.evaluate(() => localStorage.length)).toBeGreaterThan(0);
  }
});

test('the dictionary is asked for before the script has come', async ({ page }) => {
  const asked = page.waitForRequest(/zhHant-.*\.js/);
  await openUnscripted(page, '?rings=3&amp;lang=zh-TW');
  await asked;
});

test('the security policy is in force', async ({ page }) => {
  await page.goto('./');
  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'ran = true' }));
    return 'ran' in window;
  });
  expect(ran).toBe(false);
});
