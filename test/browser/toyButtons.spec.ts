import { expect, test } from './app';
import { centreOf } from './fingers';
import {
  PHONE,
  chooseView,
  emptyPaper,
  expectDrawn,
  pointerOn,
  numeralOf,
  stillness,
  watchFrames,
} from './toyHands';

test.beforeEach(watchFrames);

for (const [device, options] of Object.entries({ mouse: {}, touch: PHONE })) {
  test.describe(`by ${device}`, () => {
    test.use(options);

    test('from every set view each button is on its numeral, and presses its own ring', async ({
      app,
      page,
    }) => {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await app.open();
      await app.press('Match my toy');
      await page.getByRole('textbox', { name: 'Position' }).fill('110101100');
      let position = 0b110101100;
      for (const view of ['Side', 'Above', 'Tip']) {
        await chooseView(app, view);
        for (let ring = 1; ring <= 9; ring++) {
          const [numeral, button] = [await numeralOf(app, ring), await centreOf(app.ring(ring))];
          expect(Math.hypot(numeral.x - button.x, numeral.y - button.y)).toBeLessThan(2);
          await app.hit(app.ring(ring));
          position ^= 1 << (ring - 1);
          await app.expectAt(position.toString(2).padStart(9, '0'));
        }
      }
    });

    test('a button is pressed rightly while the move before it is still being drawn', async ({
      app,
      page,
    }) => {
      for (const [view, start, goal] of [
        ['s', '111111111', '111110000'],
        ['t', '101111111', '101110000'],
      ]) {
        await app.open(`?start=${start}&mode=try`);
        await app.button('Hint').waitFor();
        await page.keyboard.press(view);
        await app.moveRings('2141213121');
        await expectDrawn(app, goal);
      }
      await app.expectAccessible();
    });
  });
}

test('Tab goes through the rings in order, and shows each one, however far it is out of view', async ({
  app,
  page,
}) => {
  await app.open('?rings=9');
  await chooseView(app, 'Close-up');
  await stillness(page);
  await app.ring(8).focus();
  await page.keyboard.press('Shift+Tab');
  await expect(app.ring(9).getByText('9')).toHaveCSS('opacity', '1');
  for (let ring = 9; ring >= 1; ring--) {
    await expect(app.ring(ring)).toBeFocused();
    await expect(app.ring(ring)).toBeInViewport({ ratio: 0.4 });
    await expect(app.ring(ring)).toHaveCSS('outline-style', 'solid');
    if (ring > 1) await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
  await app.expectAt('111111110');
});

test('a drag that starts on a numeral is the ring’s, and after a turn the buttons have followed', async ({
  app,
  page,
}) => {
  await app.open('?start=11000&mode=try');
  const pointer = await pointerOn(page, false);
  await pointer.down(await emptyPaper(app));
  await pointer.by(-420, 30);
  await pointer.up();
  await stillness(page);
  const [numeral, button] = [await numeralOf(app, 5), await centreOf(app.ring(5))];
  expect(Math.hypot(numeral.x - button.x, numeral.y - button.y)).toBeLessThan(2);
  await pointer.down(button);
  await pointer.by(0, 120);
  await pointer.up();
  await expectDrawn(app, '01000');
});

test('a tool that presses a button’s middle moves its ring, though the toy’s box has just changed', async ({
  app,
  page,
}) => {
  await app.open('?rings=9&step=1&tab=moves');
  await page.getByRole('listbox').waitFor();
  // In one task, so that no frame is drawn in between.
  await app.button('Hide the panel').evaluate((hide) => {
    hide.click();
    const button = document.querySelector('button[data-ring="3"]');
    const { x, y, width, height } = button.getBoundingClientRect();
    const at = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true, detail: 1 };
    for (const type of ['pointerdown', 'pointerup', 'click'])
      button.dispatchEvent(
        new PointerEvent(type, { ...at, isPrimary: true, pointerType: 'mouse' }),
      );
  });
  await app.expectAt('111111010');
});

test('the guide’s numerals are only drawn', async ({ app, page }) => {
  await app.open('?rings=5&mode=guide');
  await expect(app.toy.locator('[data-tag]')).toHaveCount(5);
  await expect(page.getByRole('button', { name: /^Ring \d/ })).toHaveCount(0);
});
