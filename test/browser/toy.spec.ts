import { expect, test } from './app';
import {
  FIFTH_OFF,
  FIFTH_ON,
  PHONE,
  SHOW_FIFTH,
  chooseView,
  emptyPaper,
  expectDrawn,
  hoopBox,
  numeralOf,
  outlook,
  pointerOn,
  stillness,
  watchFrames,
  wireOf,
} from './toyHands';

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
      await expect(app.button('View')).toHaveAttribute('data-lit', 'true');
      await chooseView(app, 'Side');
      await expect.poll(() => outlook(app)).toBe(home);
      await stillness(page);
    });

    test('a press just beside a wire moves that ring, from any side', async ({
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
        const { x, y } = await wireOf(app, 5, 4);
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
        [[0.4, -0.25], FIFTH_ON],
        [[1.5, -1.5], FIFTH_ON],
        [[-1.5, 1.5], FIFTH_ON],
        [[1.5], FIFTH_OFF],
        [[-0.4, 0.25], FIFTH_OFF],
        [[-1.5], FIFTH_ON],
      ]) {
        const hoop = await hoopBox(app, 5);
        await pointer.down(await numeralOf(app, 5));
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
      await pointer.down(await numeralOf(app, 5));
      let rise = 0;
      for (const pull of [0.8, -0.4]) {
        rise += pull * start.height;
        await pointer.by(0, -pull * start.height);
        await stillness(page);
        const { y } = await hoopBox(app, 5);
        expect(Math.abs(start.y - rise - y)).toBeLessThan(0.2 * start.height);
      }
    });

    test('a ring that is pulled down goes down', async ({ app, page, hasTouch }) => {
      await app.open(`?start=${FIFTH_ON}&mode=try`);
      const pointer = await pointerOn(page, hasTouch);
      let last = await hoopBox(app, 5);
      const first = last;
      await pointer.down(await numeralOf(app, 5));
      for (let pull = 0; pull < 4; pull++) {
        await pointer.by(0, 0.3 * first.height);
        await stillness(page);
        const now = await hoopBox(app, 5);
        expect(now.y).toBeGreaterThanOrEqual(last.y);
        last = now;
      }
      expect(last.y - first.y).toBeGreaterThan(4);
      await expect(app.toy.locator('[data-mark=tug]')).toBeVisible();
      await pointer.up();
      await expectDrawn(app, FIFTH_OFF);
      await expect(app.toy.locator('[data-mark=tug]')).toBeHidden();
    });

    test('zoomed in, a drag beside the rings or sideways on one pans', async ({
      app,
      page,
      hasTouch,
    }) => {
      await app.open('?rings=9&mode=try');
      const { x, y } = await hoopBox(app, 1);
      await page.mouse.move(x, y);
      await page.keyboard.down('Control');
      for (let notch = 0; notch < 5; notch++) await page.mouse.wheel(0, -100);
      await page.keyboard.up('Control');
      await stillness(page);
      const pointer = await pointerOn(page, hasTouch);
      for (const [from, dx, dy] of [
        [() => wireOf(app, 1), 60, 0],
        [() => emptyPaper(app), 0, 90],
      ]) {
        const before = await hoopBox(app, 1);
        await pointer.down(await from());
        await pointer.by(dx, dy);
        await pointer.up();
        await stillness(page);
        const after = await hoopBox(app, 1);
        expect(Math.hypot(after.x - before.x - dx, after.y - before.y - dy)).toBeLessThan(16);
        await expectDrawn(app, '111111111');
      }
    });

    test('a drag ends when the number of rings drops under it', async ({ app, page, hasTouch }) => {
      await app.open('?start=110000000');
      const pointer = await pointerOn(page, hasTouch);
      await pointer.down(await numeralOf(app, 9));
      await pointer.by(0, 90);
      await expectDrawn(app, 'moving');
      await app.slider('Rings').fill('3');
      await pointer.by(0, 20);
      await pointer.up();
      await stillness(page);
      await expectDrawn(app, '111');
    });

    test('a blocked ring stays on, and the rings in its way are marked', async ({
      app,
      page,
      hasTouch,
    }) => {
      await app.open(`?start=${FIFTH_ON}&mode=try`);
      const pointer = await pointerOn(page, hasTouch);
      await pointer.down(await numeralOf(app, 7));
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
  await chooseView(app, 'Side');
  await expect.poll(() => hoopBox(app, 3)).toEqual(before);
});

/** How many different outlooks the toy passes through for a press of a button. */
async function outlooksAfter(app, page, name) {
  await app.toy.evaluate((svg) => {
    const seen = (window.seen = new Set());
    const note = () => seen.add(svg.getAttribute('viewBox'));
    new MutationObserver(note).observe(svg, { attributeFilter: ['viewBox'] });
  });
  await chooseView(app, name);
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

  test('a second finger ends a pull with no move, and zooms', async ({ app, page }) => {
    await app.open(`?start=${FIFTH_ON}&mode=try`);
    const { touch } = await pointerOn(page, true);
    for (const slide of [12, 70]) {
      const { width } = await hoopBox(app, 5);
      const { x, y } = await numeralOf(app, 5);
      const first = { id: 0, x, y: y + slide };
      await touch('touchStart', { id: 0, x, y });
      for (const share of [0.5, 1]) await touch('touchMove', { id: 0, x, y: y + share * slide });
      await touch('touchStart', first, { id: 1, x: x + 80, y: first.y });
      for (const gap of [90, 100, 110])
        await touch('touchMove', first, { id: 1, x: x + gap, y: first.y });
      await touch('touchEnd');
      await stillness(page);
      await expectDrawn(app, FIFTH_ON);
      expect((await hoopBox(app, 5)).width).toBeGreaterThan(1.2 * width);
      await chooseView(app, 'Side');
      await stillness(page);
    }
  });

  test('two rings that are tapped in quick succession both count', async ({ app, page }) => {
    for (const aim of [numeralOf, wireOf]) {
      await app.open(`?start=${aim === numeralOf ? '111111111' : '101111111'}&mode=try`);
      // Both are aimed at before either moves, and ring 2 lifts ring 1 from under the finger.
      const [second, first] = [await aim(app, 2), await aim(app, 1)];
      const { touch } = await pointerOn(page, true);
      for (const point of [second, first]) {
        await touch('touchStart', point);
        await touch('touchEnd');
        await app.frames(12);
      }
      await expect(app.toy).toHaveAttribute('data-position', /1111100$/);
    }
  });

  test('where no ring can be pulled, a tap that slides is still a tap', async ({ app, page }) => {
    await app.open('?rings=5&mode=guide');
    await app.press('Hands-free');
    const pointer = await pointerOn(page, true);
    await stillness(page);
    await pointer.down(await emptyPaper(app));
    await pointer.by(18, 0);
    await pointer.up();
    await expect(app.button('Hands-free')).toHaveAttribute('aria-pressed', 'false');
    await expect(app.button('View')).toHaveAttribute('data-lit', 'false');
  });

  test('with nine rings, each is at least 56 px wide for a player', async ({ app }) => {
    await app.open('?rings=9&mode=try');
    await app.button('Hint').waitFor();
    expect((await hoopBox(app, 5)).width).toBeGreaterThanOrEqual(56);
  });

  test('a cancelled touch returns the ring, however far it was pulled', async ({ app, page }) => {
    await app.open(`?start=${FIFTH_ON}&mode=try`);
    const pointer = await pointerOn(page, true);
    await pointer.down(await numeralOf(app, 5));
    await pointer.by(0, 90);
    await expectDrawn(app, 'moving');
    await pointer.touch('touchCancel');
    await stillness(page);
    await app.expectAt(FIFTH_ON);
    await expectDrawn(app, FIFTH_ON);
  });

  test('in Show me how the ring is at least 112 px wide at every stage', async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await app.open(SHOW_FIFTH);
    await app.press('Show me how');
    for (let stage = 1; stage <= 9; stage++) {
      await app.press('Next stage');
      await stillness(page);
      expect((await hoopBox(app, 5)).width).toBeGreaterThanOrEqual(112);
    }
    await expectDrawn(app, FIFTH_OFF);
  });
});
