// The picture holds still under a hand, so that every tap lands.

import fc from 'fast-check';
import { recurse } from '../referee';
import { expect, test } from './app';
import { centreOf } from './fingers';
import { PHONE, expectDrawn, numeralOf, pointerOn } from './toyHands';

const earnShortcuts = (page) =>
  page.addInitScript(() =>
    localStorage.setItem('chinese-rings/achievements', '{"version":1,"earned":8}'),
  );

/** Taps or clicks with its own time stamps, so that a busy machine cannot change the rate. */
async function tapper(page, hasTouch) {
  const devtools = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  return async (point) => {
    timestamp += 0.25;
    for (const isDown of [true, false]) {
      const at = { timestamp: timestamp + (isDown ? 0 : 0.05) };
      await (hasTouch
        ? devtools.send('Input.dispatchTouchEvent', {
            ...at,
            type: isDown ? 'touchStart' : 'touchEnd',
            touchPoints: isDown ? [point] : [],
          })
        : devtools.send('Input.dispatchMouseEvent', {
            ...at,
            ...point,
            type: isDown ? 'mousePressed' : 'mouseReleased',
            button: 'left',
            clickCount: 1,
          }));
    }
  };
}

for (const width of [360, 375, 390, 1280]) {
  test.describe(`at ${width} px`, () => {
    test.use(width < 1000 ? { ...PHONE, viewport: { width, height: 664 } } : {});

    test('five rings are solved at four taps a second, and none is lost', async ({
      app,
      page,
      hasTouch,
    }) => {
      await earnShortcuts(page);
      await page.clock.install();
      await app.open('?rings=5&mode=try');
      await app.button('Rings 1–4 off').waitFor();
      await page.clock.pauseAt(Date.now() + 60_000);
      const tap = await tapper(page, hasTouch);
      const box = await app.toy.boundingBox();
      const misses = fc.sample(fc.noBias(fc.integer({ min: -5, max: 5 })), {
        seed: width,
        numRuns: 42,
      });
      for (const { ring } of recurse('clean', 5)) {
        const before = await app.toy.getAttribute('data-position');
        const { x, y } = await numeralOf(app, ring);
        await tap({ x: x + misses.pop(), y: y + misses.pop() });
        await expect(app.toy).not.toHaveAttribute('data-position', before);
        await page.clock.runFor(250);
        expect(await app.toy.boundingBox()).toEqual(box);
      }
      await page.clock.resume();
      await expect(app.caption).toContainText('21 moves, the fewest possible');
    });

    test('the toy’s box keeps its size through shortcuts, hints, refusals and offers', async ({
      app,
      page,
    }) => {
      await earnShortcuts(page);
      for (const address of ['?rings=7&mode=try', '?rings=9&start=off']) {
        await app.open(address);
        await app.caption.waitFor();
        const box = await app.toy.boundingBox();
        const solution = [...recurse(address.includes('off') ? 'fill' : 'clean', 7)].map(
          ({ ring }) => String(ring),
        );
        for (const key of [...solution.slice(0, 19), 'h', 'Escape', '7', 'Home', 'End']) {
          await page.keyboard.press(key);
          expect(await app.toy.boundingBox(), `${address} ${key}`).toEqual(box);
        }
      }
    });
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap on Hint’s arrow moves the ring that it is drawn for', async ({ app, page }) => {
    await app.open('?start=001&mode=try');
    await app.press('Hint');
    const { x, y } = await centreOf(app.toy.locator('[data-mark=pointed]'));
    await page.touchscreen.tap(x, y);
    await app.expectAt('000');
  });

  test('a ring that is dragged to its new place stays there', async ({ app, page }) => {
    await app.open('?rings=9&mode=try');
    const finger = await pointerOn(page, true);
    for (const [down, position] of [
      [20, '111111110'],
      [-20, '111111111'],
    ]) {
      await finger.down(await numeralOf(app, 1));
      await finger.by(0, down);
      await finger.up();
      await expectDrawn(app, position);
    }
  });

  test('a tap counts while a thumb rests on the caption', async ({ app, page }) => {
    await app.open('?rings=3&mode=try');
    const { touch } = await pointerOn(page, true);
    const thumb = { ...(await centreOf(app.caption)), id: 0 };
    const finger = { ...(await numeralOf(app, 1)), id: 1 };
    await touch('touchStart', thumb);
    await touch('touchStart', thumb, finger);
    await touch('touchEnd', finger);
    await expectDrawn(app, '110');
  });
});

test('the first picture keeps its frame, so that a quick second click lands', async ({
  app,
  page,
}) => {
  await app.open();
  const frame = await app.toy.getAttribute('viewBox');
  for (const { x, y } of [await numeralOf(app, 1), await numeralOf(app, 3)])
    await page.mouse.click(x, y);
  await expectDrawn(app, '111111010');
  await expect(app.toy).toHaveAttribute('viewBox', frame);
});

test('a numeral stays put while its ring is dragged up by another’s move', async ({
  app,
  page,
}) => {
  await page.clock.install();
  await app.open('?start=111111100&mode=try');
  await app.button('Hint').waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  const first = await numeralOf(app, 1);
  await page.keyboard.press('4');
  await page.clock.runFor(300);
  expect([await app.drawn(), await numeralOf(app, 1)]).toEqual(['moving', first]);
  await page.mouse.click(first.x, first.y);
  await app.expectAt('111110101');
});

test('a click may drift 9 px, and a pull of 60 px is enough either way', async ({ app, page }) => {
  await app.open('?rings=3&mode=try');
  const pointer = await pointerOn(page, false);
  for (const [across, down, position] of [
    [9, 0, '110'],
    [0, -60, '111'],
    [0, 60, '110'],
  ]) {
    await pointer.down(await numeralOf(app, 1));
    await pointer.by(across, down);
    await pointer.up();
    await expectDrawn(app, position);
  }
});

test('while Play hurries, a ring is in motion in nine frames of ten', async ({ app, page }) => {
  await page.clock.install();
  await app.open('?step=30');
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.press('Play');
  await expect(page.getByTitle('Fast-forward')).toHaveText(/^×\d+$/);
  let moving = 0;
  for (let frame = 0; frame < 60; frame++) {
    await page.clock.runFor(16);
    moving += Number((await app.drawn()) === 'moving');
  }
  expect(moving).toBeGreaterThanOrEqual(54);
});
