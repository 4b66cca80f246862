import { expect, test } from './app';

test('someone stuck taps in their toy, and is told how far it is', async ({ app, page }) => {
  await app.open();
  await app.press('Match my toy');
  await app.moveRings('8521');
  await app.expectAt('101101100');
  await expect(page.getByRole('textbox', { name: 'Position' })).toHaveValue('101101100');
  await expect(app.radio('Take off')).toHaveAccessibleDescription('439 moves');
  await expect(app.radio('Put on')).toHaveAccessibleDescription('98 moves');
  await app.press('Start from here');
  await expect(app.caption).toContainText('Put ring 1 on');
  await expect(app.button('Done, next')).toBeFocused();
});

test('the field says how it read a range, and offers a ring count as the size of the toy', async ({
  app,
  page,
}) => {
  await app.open('?mode=guide');
  const field = page.getByRole('textbox', { name: 'Position' });
  await field.fill('1..5');
  await expect(app.caption).toContainText('Read as: rings 5, 4, 3, 2 and 1 on.');
  await field.fill('7 rings');
  await field.press('Enter');
  await expect(app.alert).toContainText('the size of a toy');
  await app.press('Use 7 rings');
  await app.expectAt('1111111');
});

test('a ring that a small toy lacks offers the full size', async ({ app, page }) => {
  await app.open('?rings=3');
  await app.press('Match my toy');
  await page.getByRole('textbox', { name: 'Position' }).fill('9 7 6');
  await page.keyboard.press('Enter');
  await app.press('Use 9 rings');
  await app.expectAt('101100000');
});

test('rings corrected after I’m lost stay in their tab, and Cancel leads to the guide', async ({
  app,
  page,
}) => {
  await app.open();
  await app.followGuide(3);
  await app.press('I’m lost');
  await app.moveRings('8');
  await app.expectAt('111101110');
  await page.goto('about:blank');
  await app.open();
  await app.expectAt('101101110', '3 / 439');
  await page.goBack();
  await page.goBack();
  await app.expectAt('111101110');
  await app.press('Cancel');
  await app.expectAt('101101110', '3 / 439');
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

test('Mirror swaps the ends, and Escape leaves the run alone', async ({ app, page }) => {
  await app.open('?rings=4&step=3');
  await app.press('Match my toy');
  await app.press('Mirror');
  const leftOf = async (locator) => (await locator.boundingBox()).x;
  const rightOf = (ring) =>
    app.toy.locator(`[data-hoop="${ring}"]`).evaluateAll((arcs) =>
      Math.max(
        ...arcs
          .map((arc) => arc.getBoundingClientRect())
          .filter(({ width }) => width > 0)
          .map(({ right }) => right),
      ),
    );
  expect(await leftOf(app.ring(1))).toBeLessThan(await leftOf(app.ring(4)));
  await expect.poll(async () => (await rightOf(4)) - (await rightOf(1))).toBeGreaterThan(0);
  await app.moveRings('42');
  await expect(app.button('Cancel')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await app.expectAt('0100', '3 / 10');
  await expect(app.button('Play')).toBeVisible();
  await expect(app.ring(2)).toBeFocused();
});

test('typing replaces the digits that a tap on a ring has put in the field', async ({
  app,
  page,
}) => {
  await app.open('?mode=guide');
  await app.moveRings('3');
  await app.hit(page.getByRole('textbox', { name: 'Position' }));
  await page.keyboard.type('9 7 5');
  await app.expectAt('101010000');
});
