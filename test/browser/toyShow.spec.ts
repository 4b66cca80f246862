import { expect, test } from './app';
import { expectDrawn, stillness, watchFrames } from './toyHands';

test.beforeEach(watchFrames);
test.beforeEach(async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open('?start=11000&mode=guide');
  await app.press('Show me how');
});

const FIFTH_OFF = [
  'Draw the bar back until its tip is inside ring 5.',
  'Lift rings 4 and 5 up over the tip.',
  'Halfway: ring 5 is passing the tip. Keep lifting.',
  'Slide the bar forward under them.',
  'Stand ring 5 on edge, along the slot.',
  'Drop ring 5 through the slot; ring 4 goes back on the tip.',
  'Halfway: ring 5 is between the two wires. Keep lowering.',
  'Let ring 5 turn flat and hang under the bar.',
  'Push the bar home through ring 4.',
  'Ring 5 is off the bar.',
];

test('Show me how goes from rest to rest, forward and back, and does not make the move', async ({
  app,
  page,
}) => {
  for (const [index, words] of FIFTH_OFF.entries()) {
    if (index > 0) await app.press('Next stage');
    await expect(app.caption).toContainText(words);
  }
  await expectDrawn(app, '01000');
  await expect(app.button('Next stage')).toBeDisabled();
  for (let back = 0; back < 3; back++) await app.press('Previous stage');
  await expect(app.caption).toContainText(FIFTH_OFF[6]);
  await expect(app.button('Stage 5')).toHaveAttribute('aria-current', 'true');
  await expect(page.getByRole('button', { name: /^Stage \d/ })).toHaveCount(7);
  await app.expectAt('11000');
  await app.press('Done, next');
  await app.expectAt('01000', '1 / 16');
});

test('in motion it stops at each rest, and a press on the way there counts too', async ({
  app,
  page,
}) => {
  await expect(app.button('Next stage')).toBeFocused();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect(app.button('Play it all')).toBeVisible();
  for (const [presses, rest] of [
    [1, 1],
    [3, 4],
  ]) {
    for (let press = 0; press < presses; press++) await page.keyboard.press('ArrowRight');
    await stillness(page);
    await expect(app.caption).toContainText(FIFTH_OFF[rest]);
  }
});
