import { expect, test } from './app';

test('someone stuck taps in their toy and follows along, with the screen awake', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  await app.open();
  await app.press('Match my toy');
  await app.moveRings('8521');
  await expect(page.getByText('439 moves to all off')).toBeInViewport();
  await expect(page.getByText(/That is normal/)).toBeInViewport();
  await app.press('Start from here');
  await expect(app.caption).toContainText('Next: put ring 1 on');
  await expect(app.button('Done, next')).toBeInViewport({ ratio: 1 });
  await expect(app.button('Done, next')).toBeFocused();

  await app.press('Show me how');
  await app.slider('Hand motion').fill('50');
  await expect(app.caption).toContainText('Pass ring 1 up through the slot.');
  await app.expectAt('101101100', '0 / 439');
  await app.press('Done, next');
  await app.expectAt('101101101', '1 / 439');
  await expect(app.caption).toContainText('Next: put ring 2 on');
  expect(await page.evaluate('locks')).toBe(1);
  await app.press('Match my toy');
  await expect(app.toy).toBeInViewport({ ratio: 0.9 });
  await app.press('Cancel');
  await app.press('Exit guide');
  await expect.poll(() => page.evaluate('locks')).toBe(0);
});

test('a typed position is previewed, refused on Enter, corrected and reversed', async ({
  app,
  page,
}) => {
  await app.open();
  await app.press('Match my toy');
  const field = page.getByRole('textbox', { name: 'Position' });
  await field.pressSequentially('１０110');
  await expect(app.alert).toHaveCount(0);
  await field.press('Enter');
  await expect(app.alert).toContainText('5 digits for 9 rings');
  await app.press('Use 5 rings');
  await app.expectAt('10110');
  await app.press('Reverse');
  await field.press('Enter');
  await app.expectAt('01101', '0 / 9');
});

test('Enter applies a match that was tapped in', async ({ app, page }) => {
  await app.open('?rings=3');
  await app.press('Match my toy');
  await app.moveRings('2');
  await page.keyboard.press('Enter');
  await app.expectAt('101', '0 / 6');
});

test('Mirror swaps the ends, and Cancel leaves the run alone', async ({ app }) => {
  await app.open('?rings=4&step=3');
  await app.press('Match my toy');
  await app.press('Mirror');
  const leftOf = async (locator) => (await locator.boundingBox()).x;
  const numeral = (text) => app.toy.getByText(text, { exact: true });
  expect(await leftOf(app.ring(1))).toBeLessThan(await leftOf(app.ring(4)));
  expect(await leftOf(numeral('1'))).toBeLessThan(await leftOf(numeral('4')));
  expect(await numeral('4').evaluate((text) => text.getScreenCTM().a)).toBeGreaterThan(0);
  await app.moveRings('42');
  await app.press('Cancel');
  await app.expectAt('0100', '3 / 10');
  await expect(app.button('Match my toy')).toBeFocused();
});

test('a ring or its post can be pressed on the toy itself', async ({ app, page, hasTouch }) => {
  await app.open('?rings=4');
  async function pressAt(x, y) {
    const point = await app.toy.evaluate(
      (svg, at) => new DOMPoint(...at).matrixTransform(svg.getScreenCTM()).toJSON(),
      [x, y],
    );
    await (hasTouch ? page.touchscreen.tap(point.x, point.y) : page.mouse.click(point.x, point.y));
  }
  await pressAt(-300, 400);
  await expect(app.alert).toHaveText(
    'Ring 4 can’t move until rings 2 and 1 are off: their posts stop the bar sliding back.',
  );
  await expect(app.toy.locator('[data-mark=blocking]')).toHaveCount(2);
  await pressAt(-100, 400);
  await app.expectAt('1101', '1 / 10');
  await pressAt(90, 110);
  await app.expectAt('1100', '2 / 10');
});

test('a player errs, is warned, undoes, takes a hint, and then sets a best', async ({
  app,
  page,
}) => {
  await app.open();
  await app.press('Try it myself');
  await app.moveRings('214');
  await expect(app.caption).toContainText('away from the goal');
  for (let undo = 0; undo < 3; undo++) await app.press('Undo');
  await app.press('First time? Start with 3 rings');
  await app.press('Hint');
  await expect(app.caption).toContainText('Hint: take ring 1 off');
  await app.moveRings('13121');
  await expect(app.caption).toHaveText(/5 moves, the fewest possible\. With help/);

  await app.press('Reset');
  await app.moveRings('22');
  await expect(page.getByRole('definition').last()).not.toHaveText('0:00');
  await app.moveRings('13121');
  await expect(app.caption).toContainText(/7 moves; the fewest possible is 5\. .*new best/);
  await app.press('Random start');
  await expect(app.toy).not.toHaveAttribute('data-position', '000');
});

test('paired counting keeps the position, and counts and moves the pair as one', async ({
  app,
  page,
}) => {
  await app.open('?step=3');
  await app.press('Settings');
  await app.hit(page.getByRole('checkbox', { name: /rings 1 and 2 together/ }));
  await app.press('Close');
  await app.expectAt('111111011', '3 / 256');
  await app.press('Hint');
  await expect(app.caption).toContainText('take rings 1 and 2 off');
  await app.press('1+2 together');
  await app.expectAt('111111000', '4 / 256');
  await expect(page).toHaveURL(/count=paired&step=4/);
});
