import { WORDS } from '../words';
import { appOn, expect, test } from './app';
import { faultsOfLayout } from './layoutFaults';
import { chromiumLaunch } from './programs';
import { tour } from './tour';

const { en } = WORDS;

async function checkTour(app, page, lang, mustFit, checkMore = async () => {}) {
  test.slow();
  await page.addInitScript(() => (window.print = () => {}));
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open(`?lang=${lang}&start=111010101&tab=none`);
  await tour(app, page, WORDS[lang], async (place) => {
    // The toy is drawn to its new box a frame later.
    await app.frames(2);
    expect.soft(await page.evaluate(faultsOfLayout, mustFit), place).toEqual([]);
    await checkMore(place);
  });
}

/** The toy's box where no panel or lesson takes its room, and the lines of the heading. */
function measureStage() {
  const heading = document.querySelector('[data-testid=caption] h2 span');
  const isSmaller =
    document.querySelector('main > * > section') ||
    location.search.includes('learn') ||
    document.querySelector('header button:last-child[aria-pressed=true]');
  const { top, height } = document.querySelector('svg[data-position]').getBoundingClientRect();
  return {
    lines: heading.getClientRects().length,
    toy: isSmaller ? null : [top + scrollY, height].map(Math.round).join(),
  };
}

for (const [lang, width, height, mustFit] of [
  ['en', 390, 664, true],
  ['zh-Hans', 390, 664, true],
  ['en', 664, 390, true],
  ['zh-Hant', 720, 450, true],
  ['en', 1024, 768, true],
  ['zh-Hans', 1280, 720, true],
  ['en', 1920, 1080, true],
  ['en', 375, 553, false],
  ['en', 568, 320, false],
  ['en', 320, 568, false],
  ['zh-Hant', 360, 640, false],
] as const) {
  test(`every screen ${mustFit ? 'fits' : 'reflows'} round a steady toy at ${width} × ${height}: ${lang}`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    let first;
    await checkTour(app, page, lang, mustFit, async (place) => {
      const { lines, toy } = await page.evaluate(measureStage);
      first ??= toy;
      expect.soft({ lines, toy: toy ?? first }, place).toEqual({ lines: 1, toy: first });
    });
  });
}

test('every screen reflows in a very wide typeface', async ({ browser, baseURL }) => {
  const page = await browser.newPage({
    baseURL,
    bypassCSP: true,
    viewport: { width: 390, height: 664 },
  });
  await page.addInitScript(() =>
    addEventListener('DOMContentLoaded', () => (document.body.style.fontFamily = 'DejaVu Sans')),
  );
  await checkTour(appOn(page), page, 'en', false);
  await page.close();
});

async function withLargeText(playwright, baseURL, options, run) {
  const args = ['--blink-settings=defaultFontSize=32'];
  const browser = await playwright.chromium.launch({ ...chromiumLaunch, args });
  const page = await browser.newPage({ baseURL, locale: 'en', ...options });
  await run(appOn(page), page);
  await expect(page.locator('body')).toHaveCSS('font-size', '32px');
  await browser.close();
}

/** How tall the toy and the heading are together, and whether a line begins with a closing mark. */
function measureLargeText() {
  const toy = document.querySelector('svg[data-position]').getBoundingClientRect();
  const heading = document.querySelector('[data-testid=caption] h2').getBoundingClientRect();
  const text = document.querySelector('[data-testid=caption] p').firstChild;
  function topOf(at) {
    const range = new Range();
    range.setStart(text, at);
    range.setEnd(text, at + 1);
    return range.getBoundingClientRect().top;
  }
  const marks = [...(text?.data ?? '').matchAll(/[，。；、]/g)];
  return {
    fitTogether: heading.bottom - toy.top <= innerHeight,
    markBeginsLine: marks.some(({ index }) => topOf(index) > topOf(index - 1) + 15),
  };
}

for (const [lang, width, height] of [
  ['en', 320, 568],
  ['zh-Hans', 390, 664],
  ['zh-Hant', 664, 390],
  ['en', 1280, 720],
] as const) {
  test(`every screen reflows at 200% text: ${width} × ${height}, ${lang}`, ({
    playwright,
    baseURL,
  }) =>
    withLargeText(playwright, baseURL, { viewport: { width, height } }, (app, page) =>
      checkTour(app, page, lang, false, async (place) => {
        expect
          .soft(await page.evaluate(measureLargeText), place)
          .toEqual({ fitTogether: true, markBeginsLine: false });
      }),
    ));
}

test('at 200% text Learn’s toy and answer are in view together, and a swipe on the toy scrolls', ({
  playwright,
  baseURL,
}) =>
  withLargeText(
    playwright,
    baseURL,
    { viewport: { width: 360, height: 640 }, hasTouch: true },
    async (app, page) => {
      await app.open('?mode=learn');
      await page.locator('[data-dock]').waitFor();
      await page.keyboard.press('3');
      await expect(app.caption.getByRole('heading')).toHaveText('Ring 3 is stuck');
      for (const part of [app.toy, app.caption.getByRole('heading')])
        await expect(part).toBeInViewport({ ratio: 0.99 });
      const { x, y, width, height } = await app.toy.boundingBox();
      const touches = await page.context().newCDPSession(page);
      const touch = (type, ...touchPoints) =>
        touches.send('Input.dispatchTouchEvent', { type, touchPoints });
      const at = (up) => ({ x: x + width / 2, y: y + height / 2 - up });
      await touch('touchStart', at(0));
      for (const up of [10, 30, 60, 90]) await touch('touchMove', at(up));
      await touch('touchEnd');
      await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(30);
      await app.expectAt('1111');
    },
  ));

for (const [width, height] of [
  [1024, 768],
  [1280, 720],
  [1440, 900],
  [390, 664],
]) {
  test(`the toy and the main place stay where they are from screen to screen at ${width} × ${height}`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    async function spots() {
      const plate = await app.toy.locator('[data-part=plate]').boundingBox();
      const main = await page.getByTestId('main').boundingBox();
      return [...Object.values(plate), main.x + main.width / 2, main.y + main.height / 2];
    }
    await app.open('?rings=9');
    const inWatch = await spots();
    for (const [press, shows] of [
      ['Try it myself', 'Undo'],
      ['Match my toy', 'Mirror'],
      ['Start from here', 'Done, next'],
    ]) {
      await app.press(press);
      await app.button(shows).waitFor();
      await app.frames(2);
      const gaps = (await spots()).map((spot, at) => Math.abs(spot - inWatch[at]));
      expect(Math.max(...gaps), press).toBeLessThanOrEqual(3);
    }
  });
}

test('on a laptop a panel does not move the dock, and Why’s calls are solid bars with their reasons', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await app.open('?step=100');
  const before = await app.button('Play').boundingBox();
  await app.tab('Why').click();
  const bar = page.locator('[data-call="fill(7)"] button');
  await expect(bar).not.toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  expect((await bar.boundingBox()).height).toBeGreaterThan(20);
  expect((await bar.getByText('all on again').boundingBox()).width).toBeGreaterThan(100);
  expect(await app.button('Play').boundingBox()).toEqual(before);
});

test('on a phone Why shows the procedure that is running, and the innermost call’s reason', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open('?step=86&tab=why');
  await expect(page.getByRole('tabpanel').locator('[aria-current]')).toBeInViewport();
  await expect(page.getByRole('heading', { name: /^clean\(n\)/ })).toBeHidden();
  await expect(app.caption).toContainText('Ring 3 needs ring 2 on, so fill(3) calls fill(2).');
});

for (const [width, height] of [
  [1280, 720],
  [390, 664],
  [664, 390],
]) {
  test(`controls stay put as captions and notices come, and a tab leaves the toy in view: ${width} px`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await app.open('?step=2');
    const places = () =>
      Promise.all([app.button('Play'), app.toy].map((part) => part.boundingBox()));
    const before = await places();
    await app.moveRings('9');
    await expect(app.alert).toBeVisible();
    expect(await places()).toEqual(before);
    await app.press('Step forward');
    expect(await places()).toEqual(before);
    await app.moveRings('1');
    await app.press('Reset');
    await expect(app.button('Bring it back')).toBeVisible();
    expect(await places()).toEqual(before);
    await app.press('Dismiss');
    await app.tab('Numbers').click();
    for (const part of [
      app.toy,
      app.caption,
      app.button('Step forward'),
      page.getByRole('tabpanel'),
    ]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  });
}

test.describe('on a touch screen', () => {
  test.use({ viewport: { width: 414, height: 736 }, hasTouch: true, isMobile: true });
  test('every target is 44 px where its neighbours allow, and all text 14 px', async ({
    app,
    page,
  }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await app.open('?step=20&tab=none');
    await tour(app, page, en, async (place) => {
      const small = await page.evaluate(() => {
        const shown = (selector) =>
          [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
        return [
          ...shown('button, input, select, [role=option]').filter(
            (target) =>
              // Rings stand closer than that, and a phone must show a whole call stack.
              target.offsetWidth < (target.matches('[data-ring]') ? 24 : 44) ||
              target.offsetHeight < (target.closest('[data-call]') ? 12 : 44),
          ),
          ...shown('body *:not(svg *, sup)').filter(
            (text) =>
              !text.children.length &&
              text.textContent &&
              parseFloat(getComputedStyle(text).fontSize) < 14,
          ),
        ].map((part) => part.outerHTML.slice(0, 120));
      });
      expect.soft(small, place).toEqual([]);
    });
  });
});

test('a press on a dialog’s scrollbar leaves it open, and one on the backdrop closes it', async ({
  playwright,
  baseURL,
}) => {
  const browser = await playwright.chromium.launch({
    ...chromiumLaunch,
    ignoreDefaultArgs: ['--hide-scrollbars'],
  });
  const page = await browser.newPage({
    baseURL,
    locale: 'en',
    viewport: { width: 800, height: 360 },
  });
  const app = appOn(page);
  await app.open();
  await app.useTool('Settings');
  await expect(app.radio('Dark')).toBeAttached();
  const dialog = page.getByRole('dialog');
  const { x, y, width, height } = await dialog.boundingBox();
  await page.mouse.click(x + width - 7, y + height - 40);
  await expect
    .poll(() => dialog.evaluate(({ firstChild }) => firstChild.scrollTop))
    .toBeGreaterThan(0);
  await page.mouse.click(x - 20, y + 100);
  await expect(dialog).toHaveCount(0);
  await browser.close();
});

test('in a frame, a link to Why does not scroll the parent page', async ({ page, baseURL }) => {
  await page.route('**/parent', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: `<iframe src="${baseURL}?tab=why" width="390" height="500" style="margin: 1500px 0"></iframe>`,
    }),
  );
  await page.goto('./parent');
  await expect(
    page.frameLocator('iframe').getByRole('list', { name: /calls under way/ }),
  ).toBeAttached();
  expect(await page.evaluate('scrollY')).toBe(0);
});

test('log lines that are wider than the panel can be scrolled to their end', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open('?tab=moves');
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await app.press('Log lines');
  const list = page.getByRole('listbox');
  await list.evaluate((box) => (box.scrollLeft = box.scrollWidth));
  const line = await list.locator('code').first().boundingBox();
  expect(line.x).toBeLessThan(0);
  expect(line.x + line.width).toBeLessThanOrEqual(320);
});

test('a notice hides neither Pace nor a challenge', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open('?rings=5&mode=guide');
  await app.press('Done, next');
  await app.open('?rings=6&mode=guide');
  await expect(app.button('Bring it back')).toBeVisible();
  await app.press('Hands-free');
  await app.slider('Pace').click();
  await app.open('?rings=4&mode=try');
  await app.moveRings('2');
  await app.open('?rings=4&mode=try&moves=10');
  await expect(app.button('Bring it back')).toBeVisible();
  await app.caption.getByText(/A challenge/).click();
});
