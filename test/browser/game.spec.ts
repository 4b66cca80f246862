import { expect, test } from './app';

test('a player errs, is warned, undoes, takes a hint, and then sets a best', async ({
  app,
  page,
}) => {
  await app.open('?rings=9');
  await app.press('Try it myself');
  await expect(app.button('Undo')).toBeVisible();
  await expect(page.getByRole('button', { name: /^(Play|Step back)$/ })).toHaveCount(0);
  await app.moveRings('214');
  await expect(app.caption).toContainText('away from the goal');
  for (let undo = 0; undo < 3; undo++) await app.press('Undo');
  await app.press('3 rings');
  await app.press('Hint');
  await expect(app.caption).toContainText(
    /Hint: take ring 1 off.*Three rings are on: an odd number, so move ring 1/,
  );
  await app.press('Hint');
  await expect(app.button('Next stage')).toBeVisible();
  await app.press('Close');
  await app.moveRings('13121');
  await expect(app.caption).toHaveText(/5 moves, the fewest possible\. You used hints/);

  await app.press('Play again');
  await app.moveRings('22');
  await expect(app.figure('time')).not.toHaveText('0:00');
  await app.moveRings('13121');
  await expect(app.caption).toContainText('7 moves; the fewest possible is 5. A new best!');
  await expect(app.button('3 rings, solved')).toBeVisible();
  await app.press('Play again');
  await expect(app.figure('best')).toHaveText(/^0:\d\d$/);
  await app.press('Best results');
  await expect(page.getByRole('cell')).toHaveText(['3', 'Take off', 'One at a time', '7', /^0:/]);
});

test('a second Enter on Next level takes no hint and makes no move', async ({ app, page }) => {
  await app.open('?rings=3&mode=try');
  await app.moveRings('13121');
  await app.button('Next level').press('Enter');
  await expect(page.locator('dl')).toBeFocused();
  await page.keyboard.press('Enter');
  await app.expectAt('1111');
  await expect(app.caption).toContainText('Free the bar: 10 moves');
});

test.describe('a perfect solve', () => {
  test.use({ permissions: ['clipboard-read', 'clipboard-write'] });
  test('is marked, can be shared as a challenge, and leads up the ladder', async ({
    app,
    page,
    baseURL,
  }) => {
    await app.open('?rings=4&mode=try');
    await expect(app.figure('to go')).toHaveText('10');
    await expect(page.locator('[data-mark=way]')).toHaveCount(2);
    await app.moveRings('2141213121');
    await expect(page.getByRole('heading', { name: 'Perfect!' })).toBeVisible();
    await expect(app.button('4 rings, perfect')).toBeVisible();
    await app.press('Challenge');
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toMatch(`${baseURL}?rings=4&mode=try&moves=10&seconds=`);

    await app.press('Next level');
    await app.expectAt('11111');
    await expect(app.figure('to go')).toHaveCount(0);
    await expect(page.locator('[data-mark=way]')).toHaveCount(0);
    await app.press('New game');
    await app.hit(page.getByRole('checkbox', { name: 'Help at every level' }));
    await app.press('Random start');
    expect(Number(await app.figure('to go').textContent())).toBeGreaterThanOrEqual(7);

    await app.press('Best results');
    await app.press('Clear best results');
    await app.press('Yes, clear them all');
    await app.press('Close');
    await expect(app.button('4 rings')).toBeVisible();
  });
});

test('a won game can be reviewed in Watch, and a solve in Watch is no best', async ({
  app,
  page,
}) => {
  await app.open('?rings=3');
  await app.moveRings('13121');
  await app.press('Try it myself');
  await app.moveRings('2213121');
  await expect(app.caption).toContainText('A new best!');
  await app.press('Review');
  await expect(app.caption).toContainText('In your game, this was the first wrong move');
  await expect(page.getByRole('option', { name: /first wrong move/ })).toBeInViewport();
  await app.press('Go to end');
  await app.expectAt('000', '7 / 7');
  await expect(page.getByRole('listbox')).toBeVisible();
  await app.press('Back to your game');
  await expect(app.button('Next level')).toBeVisible();
});

test('a refusal says what is in the way, and shows it on request', async ({ app }) => {
  await app.open('?rings=4&mode=try');
  await app.moveRings('4');
  await expect(app.alert.getByRole('heading')).toHaveText('Ring 4 is stuck');
  await expect(app.alert.getByRole('paragraph')).toHaveText(
    'Ring 4 can’t move until rings 2 and 1 are off.',
  );
  await app.press('Show me why');
  await expect(app.alert).toContainText('The post of ring 1 stands in the slot');
  await app.press('Close');
  await expect(app.alert).toContainText('can’t move until');
});

test('one switch, which starts off, gives a note as a ring lands and a buzz at a refusal', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    window.felt = new Set();
    OscillatorNode.prototype.start = () => void window.felt.add('click');
    OscillatorNode.prototype.stop = () => {};
    navigator.vibrate = () => Boolean(window.felt.add('buzz'));
  });
  const felt = () => page.evaluate('[...felt]');
  await app.open('?rings=4&mode=try');
  await app.moveRings('24');
  await expect(app.alert).toBeVisible();
  expect(await felt()).toEqual([]);
  await app.useTool('Settings');
  await app.hit(page.getByRole('checkbox', { name: 'Sound and vibration' }));
  await app.press('Close');
  await app.moveRings('41');
  await expect.poll(felt).toEqual(['buzz', 'click']);
});

test('a hurried solve is a tune: each ring has its own note, and bigger rings are deeper', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    window.notes = [];
    OscillatorNode.prototype.start = function () {
      window.notes.push(this.frequency.value);
    };
    OscillatorNode.prototype.stop = () => {};
  });
  await app.open('?rings=9');
  await app.useTool('Settings');
  await app.hit(page.getByRole('checkbox', { name: 'Sound and vibration' }));
  await app.press('Close');
  await (await app.speed()).press('End');
  await app.press('Play');
  await expect(app.caption).toContainText('All off', { timeout: 20_000 });
  const notes = await page.evaluate('notes');
  const fromDeepest = [...new Set(notes)].toSorted((a, b) => a - b);
  const timesHeard = fromDeepest.map((hertz) => notes.filter((note) => note === hertz).length);
  expect(timesHeard).toHaveLength(9);
  expect(timesHeard.slice(0, 4)).toEqual([1, 1, 3, 5]);
});
