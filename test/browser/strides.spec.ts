import { expect, test } from './app';

test('someone stuck gets from 101101100 to all off in under 120 presses, with a slip', async ({
  app,
  page,
}) => {
  test.slow();
  let presses = 0;
  async function press(name, times = 1) {
    for (let time = 0; time < times; time++, presses++) await app.press(name);
  }
  await app.open('?start=101101100&mode=guide');
  await press('Done, next', 8);
  await press('Bigger steps', 3);
  await app.expectAt('101111000', '8 / 439');
  await expect(page.getByText('Up to 4 rings')).toBeVisible();
  await expect(app.caption).toContainText(
    /Put rings 1–3 on\s*Goal for now: get rings 1\sto\s5 all on/,
  );
  await expect(page.getByRole('figure').getByRole('img').first()).toHaveAccessibleName(
    'rings 9, 7, 6, 5, 4, 3, 2 and 1 on',
  );
  await press('Done, next', 4);

  await press('I’m lost');
  await app.moveRings('1');
  await press('Start from here');
  await press('Smaller steps', 3);
  await press('Done, next', 3);
  await press('Bigger steps', 3);
  while (await app.button('Done, next').isVisible()) await press('Done, next');
  await app.expectAt('000000000', '439 / 439');
  expect(presses + 1).toBeLessThan(120);

  await app.press('Put them back on');
  await app.expectAt('000000000', '0 / 341');
  await expect(app.caption).toContainText('Put rings 1–4 on');
});

test('a player climbs from three rings to nine in 29 presses, and is shown what they did', async ({
  app,
  page,
}) => {
  await app.open();
  await app.press('Try it myself');
  await app.moveRings('13121');
  for (const rings of [4, 5, 6, 7, 8, 9]) {
    await app.press('Next level');
    await app.press(`Rings 1–${rings - 2} off`);
    await app.moveRings([rings]);
    await expect(app.caption).toContainText(rings > 4 ? `Ring ${rings} is off for good` : 'ring 4');
    await app.press(`Rings 1–${rings - 2} on`);
    await app.press(`Rings 1–${rings - 1} off`);
    await expect(app.button(`${rings} rings, perfect`)).toBeVisible();
  }
  await expect(app.caption).toContainText('You freed all nine!');
  await expect(app.caption).toContainText('You used shortcuts.');
  await app.press('Write the recipe');
  await expect(page.getByRole('region', { name: 'To take rings 1 to n off' })).toBeVisible();
  await app.press('Try it myself');
  await app.press('Put them back on');
  await app.press('Rings 1–8 on');
  await app.press('Undo');
  await app.expectAt('000000000');
});
