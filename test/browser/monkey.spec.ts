import fc from 'fast-check';
import { expect, test } from './app';

const KEYS = [
  ...'112234589hsatc+-?'.split(''),
  'Space',
  'Enter',
  'Escape',
  'Tab',
  'Home',
  'End',
  'Control+z',
];
const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
const share = fc.integer({ min: 0, max: 999 }).map((draw) => draw / 1000);

const anyEvent = fc.oneof(
  { weight: 20, arbitrary: fc.record({ key: fc.constantFrom(...KEYS, ...ARROWS) }) },
  { weight: 20, arbitrary: fc.record({ click: fc.tuple(share, share, share) }) },
  fc.record({
    width: fc.integer({ min: 320, max: 1500 }),
    height: fc.integer({ min: 320, max: 900 }),
  }),
  fc.record({ hide: fc.constant(true) }),
);

/** A point on one of the controls that can be used just now. */
function pointOnControl([which, across, down]) {
  const within = document.querySelector('dialog[open]') ?? document;
  const controls = [...within.querySelectorAll('button, input, [role=img], [role=listbox]')].filter(
    (control) => control.checkVisibility(),
  );
  const control = controls[Math.floor(which * controls.length)];
  control.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + across * width, y + down * height];
}

test('after 2,000 random clicks, keys, resizes and hidings, the drawn toy is the position', async ({
  app,
  page,
}) => {
  test.setTimeout(600_000);
  await page.addInitScript(() => {
    window.print = () => {};
    Math.random = () => 0.341;
  });
  await app.open();
  const events = fc.sample(fc.noBias(anyEvent), { seed: 341, numRuns: 2000 });
  const seen = new Set();
  for (const [index, event] of events.entries()) {
    if (event.key) await page.keyboard.press(event.key);
    if (event.click) await page.mouse.click(...(await page.evaluate(pointOnControl, event.click)));
    if (event.width) await page.setViewportSize(event);
    if (event.hide) for (const hidden of [true, false]) await app.setHidden(hidden);
    if (index % 100 !== 99) continue;

    // A change of screen lands the toy.
    for (let escapes = 0; escapes < 2; escapes++) await page.keyboard.press('Escape');
    const screens = page.locator('header [aria-pressed]');
    await screens.nth(2).press('Enter');
    await screens.nth(((index + 1) / 100) % 2).press('Enter');
    const position = await app.toy.getAttribute('data-position');
    await expect.poll(app.drawn).toBe(position);
    seen.add(position);
  }
  expect(seen.size).toBeGreaterThan(5);
});
