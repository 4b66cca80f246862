import { expect, test } from './app';
import { centreOf, swipe, tapRepeatedly } from './fingers';

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

test.describe('a finger that lands on a slider', () => {
  test.use(PHONE);

  for (const height of [664, 520]) {
    test(`and then scrolls changes nothing, at a height of ${height}`, async ({ app, page }) => {
      await page.setViewportSize({ width: 390, height });
      await app.open('?step=20');
      for (const name of ['Move', 'Rings', 'Speed']) {
        const slider = name === 'Speed' ? await app.speed() : app.slider(name);
        await slider.scrollIntoViewIfNeeded();
        const value = await slider.inputValue();
        await swipe(page, await centreOf(slider), 5, -70);
        await expect(slider).toHaveValue(value);
      }
      await app.expectAt('111100001');
      await expect(page).toHaveURL(/step=20$/);
    });
  }

  test('and slides along it, or lifts, sets it', async ({ app, page }) => {
    await app.open();
    await app.slider('Rings').tap();
    await app.expectAt('11111');
    await swipe(page, await centreOf(app.slider('Move')), 160, 6);
    await app.expectAt('00000', '21 / 21');
  });
});

for (const [pointer, touch] of [
  ['finger', true],
  ['mouse', false],
] as const) {
  test.describe(`a double tap with a ${pointer}`, () => {
    if (touch) test.use(PHONE);

    test('does not land on what takes the button’s place', async ({ app, page }) => {
      await app.open('?mode=guide');
      await page.getByRole('textbox', { name: 'Position' }).fill('97643');
      const between = () => app.button('Done, next').waitFor();
      await tapRepeatedly(page, app.button('Start from here'), 2, { touch, between });
      await app.frames(3);
      await app.expectAt('101101100', '0 / 439');
      await expect(app.button('Hands-free')).toHaveAttribute('aria-pressed', 'false');
      await expect(app.button('Done, next')).toBeFocused();
    });

    for (const [taps, made] of [
      [2, 1],
      [6, 6],
    ]) {
      test(`on Done, next: ${taps} quick taps make ${made}`, async ({ app, page }) => {
        await app.open('?start=97643&mode=guide');
        await app.button('Done, next').waitFor();
        await tapRepeatedly(page, app.button('Done, next'), taps, { touch });
        await app.frames(3);
        await expect(app.counter).toHaveText(`${made} / 439`);
      });
    }

    test('on Step forward is two steps', async ({ app, page }) => {
      await app.open();
      await tapRepeatedly(page, app.button('Step forward'), 2, { touch });
      await expect(app.counter).toHaveText('2 / 341');
    });

    test('on the list’s last row goes to that row', async ({ app, page }) => {
      await app.open('?tab=moves');
      const list = page.getByRole('listbox');
      const last = await list.evaluate(
        (box) => Math.floor(box.clientHeight / box.querySelector('[role=option]').offsetHeight) - 1,
      );
      const between = () =>
        expect.poll(() => list.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
      await tapRepeatedly(page, page.locator(`#row-${last}`), 2, { touch, between });
      await app.frames(3);
      await expect(app.counter).toHaveText(`${last} / 341`);
    });
  });
}

test('an Enter that is held down in the field starts the guide, and skips no move', async ({
  app,
  page,
}) => {
  await app.open('?mode=guide');
  await page.getByRole('textbox', { name: 'Position' }).fill('97643');
  await page.keyboard.down('Enter');
  await expect(app.button('Done, next')).toBeFocused();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
  await app.expectAt('101101100', '0 / 439');
});
