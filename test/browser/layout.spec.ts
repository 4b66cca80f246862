import { WORDS } from '../words';
import { appOn, expect, test } from './app';
import { chromiumLaunch } from './programs';
import { tour } from './tour';

const { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant } = WORDS;

/** What scrolls sideways, is cut off or lies on something else; and the page, if it must not scroll. */
function faultsOfLayout(mustFit) {
  const page = document.documentElement;
  const dialog = document.querySelector('dialog[open]');
  const name = (part) => part.outerHTML.replace(/<svg.*?<\/svg>/gs, '').slice(0, 110);
  const all = (selector) =>
    [...(dialog ?? document).querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const faults = [
    page,
    ...all('button, [role=tabpanel], [data-testid=caption], [role=option]'),
    ...(dialog ? [dialog] : []),
  ]
    .filter(
      (box) => box.scrollWidth > box.clientWidth + 1 && !box.matches('[role=option]:has(code)'),
    )
    .map((box) => `too wide: ${name(box)}`);
  if (mustFit && page.scrollHeight > innerHeight)
    faults.push(`scrolls by ${page.scrollHeight - innerHeight}`);

  // The ring and view buttons and the notices stand on the toy, and a panel scrolls its own controls.
  const toyBox = document.querySelector('main > :first-child');
  const parts = all('button, input, select,  svg[data-position]').filter(
    (part) =>
      dialog ||
      part.matches('svg') ||
      !(part.closest('[role=tabpanel], [data-testid=notice]') || toyBox.contains(part)),
  );
  const boxes = parts.map((part) => part.getBoundingClientRect());
  boxes.forEach((a, at) => {
    const other = boxes.findIndex(
      (b, index) =>
        index > at &&
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1,
    );
    if (other >= 0) faults.push(`${name(parts[at])} meets ${name(parts[other])}`);
  });
  // Each line of text, cut to whatever clips it. A panel or a dialog may scroll its own up and down.
  const lines = [];
  const walker = document.createTreeWalker(
    dialog ?? document.querySelector('#root'),
    NodeFilter.SHOW_TEXT,
  );
  while (walker.nextNode()) {
    const { currentNode: text } = walker;
    const parent = text.parentElement;
    const isSeen = parent.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (
      !text.data.trim() ||
      !isSeen ||
      parent.closest('select, textarea, h1 small, [role=option]:has(code)')
    )
      continue;
    const range = new Range();
    range.selectNodeContents(text);
    for (let { left, right, top, bottom } of range.getClientRects()) {
      // Fonts reach above and below their letters.
      [top, bottom] = [top + (bottom - top) / 5, bottom - (bottom - top) / 5];
      let isCut = left < -1 || right > innerWidth + 1;
      for (
        let box = parent;
        box !== (dialog?.parentElement ?? page) && bottom > top;
        box = box.parentElement
      ) {
        const { overflowX, overflowY, contain, clipPath } = getComputedStyle(box);
        if (clipPath === 'inset(50%)') [bottom, isCut] = [top, false];
        if (bottom === top || (overflowX === 'visible' && !/strict|paint/.test(contain))) continue;
        const edge = box.getBoundingClientRect();
        isCut ||= left < edge.left - 1 || right > edge.right + 1;
        isCut ||= overflowY !== 'auto' && (top < edge.top - 1 || bottom > edge.bottom + 1);
        [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
      }
      if (isCut) faults.push(`cut off: ${text.data}`);
      if (bottom > top) lines.push({ left, right, top, bottom, text });
    }
  }
  lines.forEach((a, at) => {
    const other = lines
      .slice(at + 1)
      .find(
        (b) =>
          Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
          Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1,
      );
    if (other) faults.push(`“${a.text.data}” overprints “${other.text.data}”`);
  });

  return faults;
}

async function checkTour(app, page, lang, words, mustFit) {
  test.slow();
  await page.addInitScript(() => (window.print = () => {}));
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open(`?lang=${lang}&start=111010101&tab=none`);
  await tour(app, page, words, async (place) => {
    expect.soft(await page.evaluate(faultsOfLayout, mustFit), place).toEqual([]);
  });
}

for (const [lang, words, width, height, mustFit] of [
  ['en', en, 390, 664, true],
  ['zh-Hans', zhHans, 390, 664, true],
  ['en', en, 664, 390, true],
  ['zh-Hant', zhHant, 664, 390, true],
  ['en', en, 1280, 720, true],
  ['en', en, 568, 320, false],
  ['zh-Hans', zhHans, 568, 320, false],
  ['en', en, 320, 568, false],
  ['zh-Hant', zhHant, 320, 568, false],
] as const) {
  test(`every screen ${mustFit ? 'fits' : 'reflows'} at ${width} × ${height}: ${lang}`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await checkTour(app, page, lang, words, mustFit);
  });
}

for (const [width, height] of [
  [568, 320],
  [320, 568],
]) {
  test(`at ${width} × ${height} Watch fits with a usable Speed, and a win keeps the level row in sight`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await app.open();
    expect(await page.evaluate(faultsOfLayout, true)).toEqual([]);
    // The track is as long as the way that the thumb's centre goes.
    expect((await app.slider('Speed').boundingBox()).width - 20).toBeGreaterThanOrEqual(80);
    await app.open('?rings=4&mode=try&moves=10');
    await app.moveRings('2141213121');
    await expect(app.button('Next level')).toBeVisible();
    await expect(app.button('9 rings')).toBeInViewport({ ratio: 0.99 });
  });
}

test('on a phone the toy has half the screen in Watch, the game and the guide', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open('?start=111010101&tab=none');
  // The panel is closed at the end of a solve, where the toy gives some height to the links.
  const heights = new Map();
  await tour(app, page, en, async (place) => {
    const shown = await page
      .locator('[data-shown]:not([data-panel=true])')
      .evaluateAll((pages) => pages[0]?.dataset.shown);
    if (['watch', 'game', 'guide'].includes(shown) && place !== en.tabs.close)
      heights.set(`${shown}: ${place}`, (await app.toy.boundingBox()).height);
  });
  expect(heights.size).toBeGreaterThan(15);
  expect([...heights].filter(([, height]) => height < 332)).toEqual([]);
});

for (const [lang, width] of [
  ['en', 390],
  ['zh-Hans', 390],
  ['zh-Hant', 664],
  ['en', 1280],
] as const) {
  test(`every screen reflows at a default font of 32 px: ${width} px, ${lang}`, async ({
    playwright,
    baseURL,
  }) => {
    const args = ['--blink-settings=defaultFontSize=32'];
    const browser = await playwright.chromium.launch({ ...chromiumLaunch, args });
    const page = await browser.newPage({ baseURL, viewport: { width, height: 720 } });
    await checkTour(appOn(page), page, lang, WORDS[lang], false);
    await expect(page.locator('body')).toHaveCSS('font-size', '32px');
    await browser.close();
  });
}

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
    await app.press('Hint');
    expect(await places()).toEqual(before);
    await app.moveRings('1');
    await app.press('Reset');
    await expect(app.button('Bring it back')).toBeVisible();
    expect(await places()).toEqual(before);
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
    await app.open('?step=20&tab=none');
    await tour(app, page, en, async (place) => {
      const small = await page.evaluate(() => {
        const shown = (selector) =>
          [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
        return [
          ...shown('button, input, select, [role=option]').filter(
            (target) =>
              // Rings stand closer than that, and a phone must show a whole call stack or a recipe.
              target.offsetWidth < (target.matches('[data-ring]') ? 24 : 44) ||
              target.offsetHeight <
                (target.closest('[data-call]') ? 20 : target.closest('main ol') ? 28 : 44),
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
