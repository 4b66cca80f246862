import { expect, test } from './app';
import { hoopBox } from './toyHands';

const FRAME_MS = 16;

/** Lays the frames out side by side, in the test's own folder of test-results. */
async function writeOut(browser, pictures) {
  const sheet = await browser.newPage({ viewport: { width: 1500, height: 100 } });
  const sources = pictures.map((png) => `data:image/png;base64,${png.toString('base64')}`);
  await sheet.setContent(sources.map((src) => `<img width="370" src="${src}">`).join(''));
  await sheet.screenshot({ path: test.info().outputPath('film.png'), fullPage: true });
  await sheet.close();
}

test('a ring that has landed stays there as the next move begins', async ({
  app,
  page,
  browser,
}) => {
  await page.clock.install();
  await app.open('?rings=3');
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.press('Play');
  await page.clock.runFor(1200 - 6 * FRAME_MS);
  const frames = [];
  for (let frame = 0; frame < 16; frame++) {
    await page.clock.runFor(FRAME_MS);
    frames.push({
      position: await app.toy.getAttribute('data-position'),
      height: (await hoopBox(app, 1)).y,
      picture: await page.screenshot({ clip: await app.toy.boundingBox() }),
    });
  }
  await writeOut(
    browser,
    frames.map(({ picture }) => picture),
  );
  expect([frames[0].position, frames.at(-1).position]).toEqual(['110', '010']);
  expect(new Set(frames.map(({ height }) => height)).size).toBe(1);
});
