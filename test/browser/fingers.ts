// Real input through DevTools, with its own time stamps, so that a busy machine changes nothing.

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Taps, or clicks, one spot so many times, 150 ms apart. `between` runs before each repeat. */
export async function tapRepeatedly(page, locator, times, { touch, between = async () => {} }) {
  const devtools = await page.context().newCDPSession(page);
  const point = await centreOf(locator);
  const began = Date.now() / 1000;
  for (let tap = 0; tap < times; tap++) {
    if (tap > 0) await between();
    const timestamp = began + tap * 0.15;
    for (const [lifted, type] of ['Pressed', 'Released'].entries()) {
      const event = touch
        ? { type: lifted ? 'touchEnd' : 'touchStart', touchPoints: lifted ? [] : [point] }
        : { type: `mouse${type}`, ...point, button: 'left', clickCount: tap + 1 };
      const method = touch ? 'Input.dispatchTouchEvent' : 'Input.dispatchMouseEvent';
      await devtools.send(method, { ...event, timestamp: timestamp + lifted * 0.03 });
    }
  }
  await devtools.detach();
}

export async function swipe(page, from, across, down) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', from);
  for (let step = 1; step <= 8; step++) {
    await touch('touchMove', { x: from.x + (across * step) / 8, y: from.y + (down * step) / 8 });
  }
  await touch('touchEnd');
  await devtools.detach();
}
