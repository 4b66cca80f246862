import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';

export { expect };

/** The page by its fixed names. `press` taps on a touch screen and clicks elsewhere. */
export function appOn(page, hasTouch = false) {
  const role = (kind) => (name) => page.getByRole(kind, { name, exact: true });
  const button = role('button');
  const toy = page.locator('svg[data-position]');
  async function hit(locator) {
    if (!hasTouch) return locator.click();
    // A script is quicker than a finger. A tap on nothing keeps two presses from being a double tap.
    await page.evaluate(() => {
      document.dispatchEvent(new PointerEvent('pointerdown'));
      document.dispatchEvent(new MouseEvent('click', { detail: 1 }));
    });
    return locator.tap();
  }
  const ring = (number) => page.getByRole('button', { name: new RegExp(`^Ring ${number}`) });
  return {
    toy,
    button,
    ring,
    hit,
    slider: role('slider'),
    radio: role('radio'),
    tab: role('tab'),
    caption: page.getByTestId('caption'),
    counter: page.getByTestId('counter'),
    alert: page.getByRole('alert'),
    press: (name) => hit(button(name)),
    /** An item of the header, which on a phone is behind More. */
    async useTool(name) {
      const more = page.locator('header [aria-haspopup]');
      if (await more.isVisible()) await hit(more);
      await hit(button(name));
    },
    /** The Speed slider, which on a phone is behind a button. */
    async speed() {
      if (await button('Speed').isVisible()) await hit(button('Speed'));
      return this.slider('Speed');
    },
    /** A figure of the game's scoreboard. */
    figure: (name) => page.getByRole('term').filter({ hasText: name }).locator('+ dd'),
    async open(address = '') {
      await page.goto(address || './');
      await page.getByRole('main').waitFor();
    },
    async moveRings(rings) {
      for (const number of rings) await hit(ring(number));
    },
    async expectAt(position, counter) {
      await expect(toy).toHaveAttribute('data-position', position);
      if (counter) await expect(this.counter).toHaveText(counter);
    },
    /** The position that the drawing itself shows, or "moving". */
    drawn: () => toy.getAttribute('data-drawn'),
    /** Matches 97643, and confirms so many moves of the guide. */
    async followGuide(moves = 20) {
      await this.press('Match my toy');
      await page.getByRole('textbox', { name: 'Position' }).fill('97643');
      await this.press('Start from here');
      for (let move = 0; move < moves; move++) await this.press('Done, next');
      await expect(this.counter).toHaveText(`${moves} / 439`);
    },
    setHidden: (hidden) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden),
    /** Resolves after so many frames have been painted. */
    frames: (count) =>
      page.evaluate(async (left) => {
        const ask = window.askForFrame ?? requestAnimationFrame;
        while (left-- > 0) await new Promise((painted) => ask(painted));
      }, count),
    async expectAccessible() {
      const { violations } = await new AxeBuilder({ page })
        .options({ rules: { 'label-content-name-mismatch': { enabled: true } } })
        .analyze();
      expect(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      ).toEqual([]);
    },
  };
}

/** Every test also fails on a console error, a breach of the security policy, or another host. */
export const test = base.extend({
  app: async ({ page, context, hasTouch }, run) => {
    const faults = [];
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on('weberror', (failure) => faults.push(failure.error().message));
    context.on('request', (request) => {
      if (new URL(request.url()).hostname !== '127.0.0.1') faults.push(request.url());
    });
    await run(appOn(page, hasTouch));
    expect(faults).toEqual([]);
  },
});
