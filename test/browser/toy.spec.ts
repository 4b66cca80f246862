import { expect, test } from './app';
import {
  FIFTH_OFF,
  FIFTH_ON,
  SHOW_FIFTH,
  emptyPaper,
  expectDrawn,
  hoopBox,
  outlook,
  pointerOn,
  stillness,
  watchFrames,
} from './toyHands';

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

test.beforeEach(watchFrames);

for (const [device, options] of Object.entries({ mouse: {}, touch: PHONE })) {
  test.describe(`by ${device}`, () => {
    test.use(options);

    test('a drag off the rings turns the toy, and Side brings it home', async ({
      app,
      page,
      hasTouch,
    }) => {
      await app.open();
      const home = await outlook(app);
      const pointer = await pointerOn(page, hasTouch);
      await pointer.down(await emptyPaper(app));
      await pointer.by(-200, 60);
      await pointer.up();
      await expect.poll(() => outlook(app)).not.toBe(home);
      await app.expectAt('111111111');
      await app.press('Side');
      await expect.poll(() => outlook(app)).toBe(home);
      await stillness(page);
    });

    test('a press inside a ring moves that ring, from any side', async ({
      app,
      page,
      hasTouch,
    }) => {
      await app.open(`?start=${FIFTH_ON}`);
      for (const [view, position] of [
        ['s', FIFTH_OFF],
        ['a', FIFTH_ON],
      ]) {
        await page.keyboard.press(view);
        await stillness(page);
        const { x, y } = await hoopBox(app, 5);
        await (hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
        await expectDrawn(app, position);
      }
    });

    test('a ring is pulled off and on, and returns when let go early', async ({
      app,
      page,
      hasTouch,
    }) => {
      await app.open(`?start=${FIFTH_ON}&mode=try`);
      const pointer = await pointerOn(page, hasTouch);
      for (const [pulls, position] of [
        [[0.4], FIFTH_ON],
        [[1.5, -1.5], FIFTH_ON],
        [[1.5], FIFTH_OFF],
        [[-0.4], FIFTH_OFF],
        [[-1.5], FIFTH_ON],
      ]) {
        const hoop = await hoopBox(app, 5);
        await pointer.down(hoop);
        for (const pull of pulls) await pointer.by(0, pull * hoop.height);
        await expectDrawn(app, 'moving');
        await pointer.up();
        await expectDrawn(app, position);
        await app.expectAt(position);
      }
    });

    test('a held ring follows the finger up and back, and waits with it', async ({
      app,
      page,
      hasTouch,
    }) => {
      await app.open(`?start=${FIFTH_OFF}&mode=try`);
      const pointer = await pointerOn(page, hasTouch);
      const start = await hoopBox(app, 5);
      await pointer.down(start);
      let rise = 0;
      for (const pull of [0.8, -0.4]) {
        rise += pull * start.height;
        await pointer.by(0, -pull * start.height);
        await stillness(page);
        const { y } = await hoopBox(app, 5);
        expect(Math.abs(start.y - rise - y)).toBeLessThan(0.2 * start.height);
      }
    });

    test('a blocked ring stays on, and the rings in its way are marked', async ({
      app,
      page,
      hasTouch,
    }) => {
      await app.open(`?start=${FIFTH_ON}&mode=try`);
      const pointer = await pointerOn(page, hasTouch);
      await pointer.down(await hoopBox(app, 7));
      await pointer.by(0, 90);
      await pointer.up();
      const marks = app.toy.locator('[data-mark=blocking]');
      await expect
        .poll(() => marks.evaluateAll((all) => all.map(({ dataset }) => dataset.ring)))
        .toEqual(['5', '4']);
      await stillness(page);
      await expectDrawn(app, FIFTH_ON);
    });
  });
}

test('Ctrl and the wheel zoom in on the pointer, and a plain wheel does not', async ({
  app,
  page,
}) => {
  await app.open();
  const before = await hoopBox(app, 3);
  await page.mouse.move(before.x, before.y);
  await page.mouse.wheel(0, -100);
  await stillness(page);
  expect(await hoopBox(app, 3)).toEqual(before);

  await page.keyboard.down('Control');
  for (let notch = 0; notch < 3; notch++) await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await expect.poll(async () => (await hoopBox(app, 3)).width).toBeGreaterThan(2 * before.width);
  const after = await hoopBox(app, 3);
  expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(3);
  await app.press('Side');
  await expect.poll(() => hoopBox(app, 3)).toEqual(before);
});

/** How many different outlooks the toy passes through for a press of a button. */
async function outlooksAfter(app, page, name) {
  await app.toy.evaluate((svg) => {
    const seen = (window.seen = new Set());
    const note = () => seen.add(svg.getAttribute('viewBox'));
    new MutationObserver(note).observe(svg, { attributeFilter: ['viewBox'] });
  });
  await app.press(name);
  await stillness(page);
  return page.evaluate('seen.size');
}

test('the camera flies to each set view, and under reduced motion it cuts', async ({
  app,
  page,
}) => {
  await app.open();
  const arrivals = [];
  for (const reducedMotion of ['no-preference', 'reduce']) {
    await page.emulateMedia({ reducedMotion });
    for (const name of ['Above', 'Tip', 'Side', 'Close-up', 'Close-up']) {
      const outlooks = await outlooksAfter(app, page, name);
      if (reducedMotion === 'reduce') expect(outlooks).toBe(1);
      else expect(outlooks).toBeGreaterThan(2);
      arrivals.push(await outlook(app));
    }
  }
  expect(arrivals.map((arrival) => arrivals.indexOf(arrival))).toEqual([
    0, 1, 2, 3, 2, 0, 1, 2, 3, 2,
  ]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a pinch zooms the toy and not the page, and moves no ring', async ({ app, page }) => {
    await app.open();
    const { x, y, width } = await hoopBox(app, 5);
    const { touch } = await pointerOn(page, true);
    const fingers = (gap) => [-1, 1].map((side, id) => ({ id, x: x + side * gap, y }));
    await touch('touchStart', ...fingers(30));
    for (const gap of [40, 50, 60]) await touch('touchMove', ...fingers(gap));
    await touch('touchEnd');
    await expect.poll(async () => (await hoopBox(app, 5)).width / width).toBeCloseTo(2, 1);
    expect(await page.evaluate('visualViewport.scale')).toBe(1);
    await app.expectAt('111111111');
  });

  test('a cancelled touch returns the ring, however far it was pulled', async ({ app, page }) => {
    await app.open(`?start=${FIFTH_ON}&mode=try`);
    const pointer = await pointerOn(page, true);
    await pointer.down(await hoopBox(app, 5));
    await pointer.by(0, 90);
    await expectDrawn(app, 'moving');
    await pointer.touch('touchCancel');
    await expectDrawn(app, FIFTH_ON);
  });

  test('in Show me how the ring is at least 120 px wide at every stage', async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await app.open(SHOW_FIFTH);
    await app.press('Show me how');
    for (let stage = 1; stage <= 7; stage++) {
      await app.press('Next stage');
      await stillness(page);
      expect((await hoopBox(app, 5)).width).toBeGreaterThanOrEqual(120);
    }
    await expectDrawn(app, FIFTH_OFF);
  });
});
