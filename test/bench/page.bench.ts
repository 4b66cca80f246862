import { test } from '@playwright/test';
import { cpus } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { record } from '../../src/core/solver';
import { appOn } from '../browser/app';
import { centreOf } from '../browser/fingers';
import { bench, measureFrames, median, ms, report } from './measure';
import * as probes from './probes';

test('machine', ({ browser }) => {
  report('Machine', `${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}`);
});

/** The whole line toward all off, of which every plan that the page shows is a slice. */
const solve = (rings) => record(2 ** (rings - 1), rings - 1, rings);

/** Every move takes the same time, so that a few seconds are a fair sample. */
async function playEvenly(app, speed) {
  await app.slider('Speed').fill(speed);
  const auto = app.button('Auto');
  if ((await auto.getAttribute('aria-pressed')) === 'true') await auto.click();
  await auto.blur();
  await app.slider('Speed').blur();
}

bench('playing', async ({ page, site }) => {
  const app = appOn(page);
  const empties = [];
  for (let run = 0; run < 3; run++) empties.push((await measureFrames(page)).thread);
  const empty = median(empties);
  report('Empty animation-frame page', `main thread ${ms(empty, 2)} a frame`);
  // So that the first row does not pay for compiling, or for saving the offline copy.
  await app.open(site.url);
  await app.press('Play');
  await measureFrames(page);
  for (const [speedName, speed] of [
    ['default', '3'],
    ['top', '9'],
  ]) {
    for (const tab of ['', 'moves', 'why', 'numbers']) {
      await app.open(`${site.url}?rings=9${tab && `&tab=${tab}`}`);
      await playEvenly(app, speed);
      async function play(slowdown) {
        await app.press('Reset');
        await app.press('Play');
        return measureFrames(page, slowdown);
      }
      const { onTime, script, thread } = await play(1);
      const { rate } = await play(4);
      report(
        `Playing, ${speedName} speed, ${tab || 'first screen'}`,
        `${onTime.toFixed(0)}% within 17 ms; script ${ms(script, 2)}; main thread ${ms(thread, 2)} (${(thread / empty).toFixed(1)}×); ${rate.toFixed(0)} frames/s slowed 4×`,
      );
    }
  }
});

bench('hurrying', async ({ browser, site }) => {
  for (const tab of ['', 'why']) {
    async function hurry(measure) {
      const page = await browser.newPage();
      const app = appOn(page);
      // No big ring moves between here and move 256.
      await app.open(`${site.url}?rings=9&step=175${tab && `&tab=${tab}`}`);
      await page.evaluate(() => navigator.serviceWorker.ready);
      await app.press('Play');
      await app.counter.filter({ hasText: /^19\d/ }).waitFor();
      const figures = await measure(page);
      await page.close();
      return figures;
    }
    const { onTime, thread } = await hurry((page) => measureFrames(page, 1, 3000));
    const { rate } = await hurry((page) => measureFrames(page, 4, 3000));
    const moving = await hurry((page) => page.evaluate(probes.shareMoving, 180));
    report(
      `Hurrying, ${tab || 'first screen'}`,
      `${onTime.toFixed(0)}% within 17 ms; main thread ${ms(thread, 2)}; ${rate.toFixed(0)} frames/s slowed 4×; a ring moves in ${moving.toFixed(0)}% of frames`,
    );
  }
});

bench('a whole solve', async ({ page, site }) => {
  const app = appOn(page);
  await app.open(site.url);
  await app.press('Play');
  const { onTime, script, thread } = await measureFrames(page, 1, 53_000);
  report(
    'The first 53 s of Play',
    `${onTime.toFixed(1)}% within 17 ms; script ${ms(script, 2)}; main thread ${ms(thread, 2)}; at ${await app.counter.textContent()}`,
  );
});

bench('first press', async ({ browser, site }) => {
  const delays = [];
  for (let visit = 0; visit < 7; visit++) {
    const page = await browser.newPage();
    const app = appOn(page);
    await page.addInitScript(probes.timeInputs);
    await app.open(site.url);
    const { x, y } = await centreOf(app.button('Step forward'));
    await page.mouse.click(x, y);
    await page.waitForFunction(() => window.delays.length > 0);
    delays.push(await page.evaluate('delays[0]'));
    await page.close();
  }
  report(
    'First press of a visit to the next paint',
    `median ${ms(median(delays))}, worst ${ms(Math.max(...delays))}`,
  );
});

bench('input', async ({ page, site }) => {
  const app = appOn(page);
  await page.addInitScript(probes.timeInputs);
  async function measure(what, input) {
    await page.evaluate('delays = []');
    for (let turn = 0; turn < 20; turn++) {
      await input(turn);
      await page.waitForTimeout(80);
    }
    const delays = await page.evaluate('delays');
    report(
      `${what} to the next paint`,
      `median ${ms(median(delays))}, first ${ms(delays[0])}, worst of the rest ${ms(Math.max(...delays.slice(1)))}`,
    );
  }
  await app.open(site.url);
  const step = await centreOf(app.button('Step forward'));
  const press = () => page.mouse.click(step.x, step.y);
  await measure('Press, straight after loading,', press);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.waitForTimeout(2000);
  await measure('Press', press);
  await measure('Key', () => page.keyboard.press('ArrowRight'));
  await measure('Seek', (turn) => app.slider('Move').fill(String((turn * 137) % 341)));
  await app.press('Reset');
  await page.evaluate(() => {
    for (let move = 0; move < 9900; move++)
      document.dispatchEvent(new KeyboardEvent('keydown', { key: '1' }));
  });
  await page.waitForTimeout(2000);
  await measure('Hand move, 9,900 moves in,', () => page.keyboard.press('1'));
});

bench('input in the guide', async ({ page, site }) => {
  const app = appOn(page);
  await page.addInitScript(probes.timeInputs);
  for (const [what, stride] of [
    ['one move', 1],
    ['170 moves', 8],
  ]) {
    await app.open(`${site.url}?start=100000000&mode=guide&stride=${stride}`);
    await app.button('Done, next').waitFor();
    await page.waitForTimeout(2000);
    await page.evaluate('delays = []');
    for (let turn = 0; turn < 40; turn++) {
      await page.keyboard.press(turn % 2 ? 'ArrowLeft' : 'ArrowRight');
      await page.waitForTimeout(80);
    }
    const delays = (await page.evaluate('delays')).filter((_, turn) => turn % 2 === 0);
    report(
      `A step of ${what} to the next paint`,
      `median ${ms(median(delays))}, first ${ms(delays[0])}, worst of the rest ${ms(Math.max(...delays.slice(1)))}`,
    );
  }
});

bench('idle', async ({ page, site }) => {
  const app = appOn(page);
  await page.addInitScript(probes.countFrameRequests);
  async function requests() {
    await page.waitForTimeout(1000);
    await page.evaluate('asked = 0');
    await page.waitForTimeout(2000);
    return Number(await page.evaluate('asked'));
  }
  await app.open(site.url);
  const idle = await requests();
  await app.press('Play');
  await app.press('Pause');
  report('Frames asked for in 2 s', `${idle} idle, ${await requests()} paused`);
});

for (const rings of [9, 12, 16]) {
  test(`solver, ${rings} rings`, () => {
    setFlagsFromString('--expose-gc');
    const collect = runInNewContext('gc');
    const times = Array.from({ length: 51 }, () => {
      const began = performance.now();
      solve(rings);
      return performance.now() - began;
    });
    collect();
    const before = process.memoryUsage().heapUsed;
    const kept = Array.from({ length: 2 ** (17 - rings) }, () => solve(rings));
    collect();
    const moves = kept[0].moves.length;
    const bytes = (process.memoryUsage().heapUsed - before) / kept.length / moves;
    report(
      `Solver, ${rings} rings`,
      `${ms(median(times), 3)}; ${((median(times) * 1e6) / moves).toFixed(0)} ns and ${bytes.toFixed(0)} bytes a move`,
    );
  });
}

bench('heap', async ({ page, site }) => {
  const app = appOn(page);
  const devtools = await page.context().newCDPSession(page);
  await page.addInitScript(probes.hurryTimers);
  await app.open(site.url);
  await playEvenly(app, '9');
  async function heapAfter(solves) {
    for (let done = 0; done < solves; done++) {
      await page.keyboard.press('Space');
      await page.waitForFunction(() => document.querySelector('[data-position="000000000"]'));
    }
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
  }
  const heaps = [];
  for (const solves of [5, 45, 50, 50, 50]) heaps.push((await heapAfter(solves)).toFixed(2));
  report('Heap after 5, 50, 100, 150 and 200 solves', `${heaps.join(', ')} MB`);
});
