// WebKitGTK is the nearest thing to an iPhone's engine that runs here. It has no touch. Each test
// leaves screenshots in test-results, to be looked at.

import { expect } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { test } from './site';
import { withWebKit } from './webKitDriver';

test.skip(process.platform !== 'linux', 'WebKitGTK runs on Linux');

const TOY = '//*[@data-position]';
const COUNTER = '//*[@data-testid="counter"]';
const CAPTION = '//*[@data-testid="caption"]';
const button = (name) => `//button[@aria-label="${name}" or normalize-space()="${name}"]`;
const ring = (number) => `//button[starts-with(@aria-label, "Ring ${number}")]`;

/** Runs in the page. What is wrong with its layout, in words. */
function layoutFaults() {
  const toy = document.querySelector('[data-position]').getBoundingClientRect();
  const page = document.documentElement;
  const covering = [...document.querySelectorAll('[data-testid=caption]')]
    .filter((element) => element.getClientRects().length > 0)
    .map((element) => element.getBoundingClientRect())
    .filter(({ top, left }) => top < toy.bottom - 1 && left < toy.right - 1)
    .map(() => 'the caption covers the toy');
  return [
    ...covering,
    toy.height < 100 && `the toy is ${toy.height} px tall`,
    page.scrollWidth > innerWidth && `the page is ${page.scrollWidth} px wide`,
    page.scrollHeight > innerHeight && `the page is ${page.scrollHeight} px tall`,
  ].filter(Boolean);
}

/** Runs in the page. How far a ring's button is from its numeral. */
function strayOf(number) {
  const [a, b] = [`button[data-ring="${number}"]`, `[data-tag="${number}"] circle`].map((each) =>
    document.querySelector(each).getBoundingClientRect(),
  );
  return Math.abs(a.left + a.right - b.left - b.right) / 2;
}

/** The page in a frame, since the browser's window cannot be as narrow as a phone. */
async function openFramed(send, site, width, height) {
  const find = (path) => send('/element', { using: 'xpath', value: path });
  const at = async (path) => `/element/${Object.values<string>(await find(path))[0]}`;
  const run = (script, ...args) =>
    send('/execute/sync', { script: `return (${script})(...arguments)`, args });
  const attribute = async (path, name) => send(`${await at(path)}/attribute/${name}`);

  site.fault = ({ url }, response) =>
    url === '/framed' &&
    response
      .writeHead(200, { 'Content-Type': 'text/html' })
      .end(
        `<iframe src="./?lang=en" width="${width}" height="${height}" frameborder="0"></iframe>`,
      );
  await send('/window/rect', { width: width + 20, height: height + 80 });
  await send('/url', { url: `${site.url}framed` });
  await send('/frame', { id: 0 });
  await find('//*[@id="root"]/*[not(@id="first-paint")]//main');
  await run(() => {
    window.errors = [];
    addEventListener('error', ({ message }) => window.errors.push(message));
  });

  return {
    run,
    find,
    attribute,
    click: async (path) => send(`${await at(path)}/click`, {}),
    /** This driver aims without waiting for a frame, and a resized toy's buttons move in the next. */
    async pressRing(number) {
      await this.find(ring(number));
      await expect.poll(() => run(strayOf, number)).toBeLessThan(2);
      await this.click(ring(number));
    },
    type: async (path, text) => send(`${await at(path)}/value`, { text }),
    expectText: (path, text) =>
      expect.poll(async () => send(`${await at(path)}/property/textContent`)).toContain(text),
    expectDrawn: (position) => expect.poll(() => attribute(TOY, 'data-drawn')).toBe(position),
    /** Down and to the left, from the empty paper above the rings. */
    async dragPastRings() {
      const box = await send(`${await at(TOY)}/rect`);
      const [x, y] = [0.2 * box.width, -0.45 * box.height].map(Math.round);
      const step = {
        type: 'pointerMove',
        origin: 'pointer',
        x: -15,
        y: Math.round(box.height / 8),
      };
      const actions = [
        { type: 'pointerMove', origin: await find(TOY), x, y },
        { type: 'pointerDown', button: 0 },
        ...Array(4).fill(step),
        { type: 'pointerUp', button: 0 },
      ];
      await send('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    /** Checks the layout and takes a screenshot. */
    async inspect(name) {
      await expect.soft.poll(() => run(layoutFaults), { message: name, timeout: 5000 }).toEqual([]);
      expect(await run(() => window.errors)).toEqual([]);
      const picture = await send('/screenshot');
      writeFileSync(test.info().outputPath(`${name}.png`), picture, 'base64');
    },
  };
}

async function watch(app) {
  await app.expectDrawn('111111111');
  await app.inspect('watch');
  await app.click(button('Step forward'));
  await app.expectDrawn('111111110');
  await app.click(button('Play'));
  await expect.poll(() => app.attribute(TOY, 'data-position')).not.toBe('111111110');
  await app.click(button('Pause'));
  for (const tab of ['Why', 'Numbers', 'Moves']) {
    await app.click(`//*[@role="tab"][.="${tab}"]`);
    await app.find('//*[@role="tabpanel"]//*[self::li or self::table or self::button]');
    await app.inspect(tab);
  }
  await app.click(button('Go to end'));
  await app.expectText(COUNTER, '341 / 341');
  await app.expectText(CAPTION, 'The bar is free');
  await app.click(button('Reset'));
  await app.click(button('Hide the panel'));
  await app.expectDrawn('111111111');
}

async function play(app) {
  await app.click(button('Try it myself'));
  await app.find(button('Undo'));
  await app.click(button('9 rings'));
  await app.pressRing(5);
  await app.expectText('//*[@role="alert"][normalize-space()]', 'Ring 5');
  await app.inspect('refusal');
  for (const number of [1, 3]) await app.pressRing(number);
  await app.expectDrawn('111111010');
  await app.inspect('game');
}

async function follow(app) {
  await app.click(button('Match my toy'));
  await app.type('//input[@type="text"]', '9 7 6 4 3');
  await app.expectDrawn('101101100');
  await app.inspect('match');
  await app.click(button('Start from here'));
  await app.expectText(COUNTER, '0 / ');
  // A press that follows the last too closely is taken for a double tap, and ignored.
  await expect(async () => {
    await app.click(button('Done, next'));
    expect(await app.attribute(TOY, 'data-position')).not.toBe('101101100');
  }).toPass();
  await app.expectText(COUNTER, '1 / ');
  await app.inspect('guide');
  await app.click(button('Show me how'));
  await app.click(button('Next stage'));
  await app.inspect('show');
}

async function turn(app) {
  const shape = () =>
    app.run(() => {
      const { width, height } = document.querySelector('[data-part=plate]').getBBox();
      return Math.round((100 * height) / width);
    });
  await app.expectDrawn('111111111');
  const home = await shape();
  await app.dragPastRings();
  await expect.poll(shape).toBeGreaterThan(home * 1.2);
  await app.inspect('turned');
  await app.click(button('View'));
  await app.click(button('Side'));
  await app.click(button('View'));
  await expect.poll(shape).toBe(home);
}

for (const [size, width, height] of [
  ['a desktop', 1280, 720],
  ['a phone', 390, 664],
  ['a phone on its side', 664, 390],
] as const) {
  test(`WebKit shows the three screens and turns the toy on ${size}`, ({ site }) =>
    withWebKit(async (send) => {
      const app = await openFramed(send, site, width, height);
      for (const journey of [turn, watch, play, follow]) {
        await test.step(journey.name, () => journey(app));
      }
    }));
}

test('WebKit opens a link offline after one visit', ({ site }) =>
  withWebKit(async (send) => {
    const run = (script) => send('/execute/sync', { script: `return ${script}`, args: [] });
    await send('/url', { url: site.url });
    await expect.poll(() => run('navigator.serviceWorker.controller?.state')).toBe('activated');
    site.close();
    await send('/url', { url: `${site.url}?rings=4&step=2` });
    await expect
      .poll(() => run('document.querySelector("[data-position]")?.dataset.position'))
      .toBe('1100');
  }));
