import { expect, test } from './app';

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

/** The red, green and blue of each pixel in one row of the screen. */
async function pixels(page, x, y, width) {
  const picture = await page.screenshot({ clip: { x, y, width, height: 1 } });
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, 1).getContext('2d');
      canvas.drawImage(image, 0, 0);
      return Array.from({ length: image.width }, (_, at) =>
        canvas.getImageData(at, 0, 1, 1).data.slice(0, 3).join(),
      );
    },
    [...picture],
  );
}

/** The box of each slider's thumb, which is all that iOS lets a finger drag. */
async function thumbs(page) {
  const devtools = await page.context().newCDPSession(page);
  const { root } = await devtools.send('DOM.getDocument', { depth: -1, pierce: true });
  const within = (node) => [
    node,
    ...[node.shadowRoots ?? [], node.children ?? []].flat().flatMap(within),
  ];
  const boxes = within(root)
    .filter(({ attributes }) => attributes?.includes('thumb'))
    .map(({ nodeId }) => devtools.send('DOM.getBoxModel', { nodeId }).catch(() => null));
  return (await Promise.all(boxes))
    .filter(Boolean)
    .map(({ model: { border, width, height } }) => ({ x: border[0], y: border[1], width, height }));
}

test('every slider’s thumb is 44 px to the finger', async ({ app, page }) => {
  await app.open();
  for (const reveal of [() => app.slider('Move'), () => app.speed()]) {
    await expect(await reveal()).toBeVisible();
    const boxes = await thumbs(page);
    expect(boxes).toHaveLength(await page.getByRole('slider').count());
    for (const { width, height } of boxes) expect([width, height >= 36]).toEqual([44, true]);
  }
});

test('the filled track ends under the thumb, wherever that is', async ({ app, page }) => {
  for (const step of [40, 170, 300]) {
    await app.open(`?step=${step}`);
    const slider = await app.slider('Move').boundingBox();
    const middle = slider.y + slider.height / 2;
    const thumb = (await thumbs(page)).find(({ y, height }) => y < middle && middle < y + height);
    const row = await pixels(page, thumb.x, Math.floor(middle), thumb.width);
    const [filled, groove] = [row[8], row[36]];
    expect(filled).not.toBe(groove);
    expect(new Set(row.slice(8, 12))).toEqual(new Set([filled]));
    expect(new Set(row.slice(33, 37))).toEqual(new Set([groove]));
  }
});

test('Light stays light under Android’s automatic dark theme', async ({ app, page }) => {
  await page.addInitScript(() => {
    const saved = { version: 2, runs: [], settings: { theme: 'light' } };
    localStorage.setItem('chinese-rings', JSON.stringify(saved));
  });
  await app.open();
  const paper = await pixels(page, 0, 0, 1);
  const devtools = await page.context().newCDPSession(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await devtools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect(await pixels(page, 0, 0, 1)).toEqual(paper);
});

test('the list opens on the present move, in rows as tall as a finger needs', async ({
  app,
  page,
}) => {
  await app.open('?step=100&tab=moves');
  for (const row of [{ selected: true }, { name: /^101\./ }]) {
    await expect(page.getByRole('listbox').getByRole('option', row)).toBeInViewport({ ratio: 0.9 });
  }
});
