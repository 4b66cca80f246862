import { expect, test } from './app';
import { SHOW_FIFTH, stillness, watchFrames } from './toyHands';

test.beforeEach(watchFrames);
test.use({ reducedMotion: 'reduce' });

/** The toy alone, at one size whatever the layout. It holds no text, so no font matters. */
async function expectPicture(app, page, name) {
  await stillness(page);
  await app.toy.evaluate((svg) => {
    document.body.append(svg);
    svg.style.cssText =
      'position: fixed; z-index: 99; width: 640px; height: 320px; background: var(--paper)';
  });
  test.info().snapshotSuffix = '';
  // Loose enough for another release's antialiasing, and too tight for swapped crossings.
  await expect(app.toy).toHaveScreenshot(`${name}.png`, { threshold: 0.25, maxDiffPixels: 120 });
}

for (const view of ['Side', 'Above', 'Tip']) {
  test(`the picture from ${view}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme: view === 'Above' ? 'dark' : 'light' });
    await app.open('?start=110101100&mode=try');
    await app.press(view);
    await expectPicture(app, page, view.toLowerCase());
  });
}

test('the picture of a ring gone through the slot', async ({ app, page }) => {
  await app.open(SHOW_FIFTH);
  await app.press('Show me how');
  for (let stage = 1; stage <= 5; stage++) await app.press('Next stage');
  await expectPicture(app, page, 'slot');
});
