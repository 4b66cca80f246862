import { test } from '@playwright/test';
import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { scriptWeight } from '../../src/build/budgetPlugin';
import { solve } from '../../src/core/solver';
import { appOn } from '../browser/app';
import { serveSite } from '../browser/site';
import * as probes from './probes';

const SITE = 'test-results/gzipped';
const PLAY_MS = 4400;
const rows = [];
const report = (what, figure) => rows.push(`| ${what.padEnd(44)} | ${figure} |`);
const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
const ms = (value, places = 0) => `${value.toFixed(places)} ms`;
let site;

test.beforeAll(async ({ browser }) => {
  cpSync('dist', SITE, { recursive: true });
  for (const file of readdirSync(SITE, { recursive: true, encoding: 'utf8' })) {
    const path = `${SITE}/${file}`;
    if (/\.(js|css|html)$/.test(file)) writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
  }
  site = await serveSite(SITE, { gzip: true, dev: false });
  report('Machine', `${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}`);
});

test.afterAll(() => {
  site.close();
  console.log(`\n| What | Measured |\n| --- | --- |\n${rows.join('\n')}`);
});

async function measureFrames(page, slowdown = 1) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const metrics = async () =>
    new Map(
      (await devtools.send('Performance.getMetrics')).metrics.map(({ name, value }) => [
        name,
        value,
      ]),
    );
  const before = await metrics();
  const gaps = await page.evaluate(probes.frameGaps, PLAY_MS);
  const after = await metrics();
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await devtools.detach();
  const perFrame = (name) => (1000 * (after.get(name) - before.get(name))) / gaps.length;
  return {
    rate: (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap),
    onTime: (100 * gaps.filter((gap) => gap <= 17).length) / gaps.length,
    script: perFrame('ScriptDuration'),
    thread: perFrame('TaskDuration'),
  };
}

test('playing', async ({ page }) => {
  const app = appOn(page);
  const empties = [];
  for (let run = 0; run < 3; run++) empties.push((await measureFrames(page)).thread);
  const empty = median(empties);
  report('Empty animation-frame page', `main thread ${ms(empty, 2)} a frame`);
  for (const [speedName, speed] of [
    ['default', '3'],
    ['top', '9'],
  ]) {
    for (const tab of ['moves', 'why', 'numbers']) {
      await app.open(`${site.url}?rings=9&tab=${tab}`);
      await app.slider('Speed').fill(speed);
      async function play(slowdown) {
        await app.press('Reset');
        await app.press('Play');
        return measureFrames(page, slowdown);
      }
      const { onTime, script, thread } = await play(1);
      const { rate } = await play(4);
      report(
        `Playing, ${speedName} speed, ${tab}`,
        `${onTime.toFixed(0)}% within 17 ms; script ${ms(script, 2)}; main thread ${ms(thread, 2)} (${(thread / empty).toFixed(1)}×); ${rate.toFixed(0)} frames/s slowed 4×`,
      );
    }
  }
});

test('input', async ({ page }) => {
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
      `median ${ms(median(delays))}, worst ${ms(Math.max(...delays))}`,
    );
  }
  await app.open(site.url);
  await measure('Press', () => app.press('Step forward'));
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

test('idle', async ({ page }) => {
  const app = appOn(page);
  await page.addInitScript(probes.countFrameRequests);
  async function requests() {
    await page.waitForTimeout(300);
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

test('cold load', async ({ browser }) => {
  for (const locale of ['en', 'zh-CN']) {
    const loads = [];
    for (let run = 0; run < 5; run++) {
      const page = await browser.newPage({ locale, serviceWorkers: 'block' });
      const devtools = await page.context().newCDPSession(page);
      const speed = { downloadThroughput: 200_000, uploadThroughput: 200_000, latency: 150 };
      await devtools.send('Network.enable');
      await devtools.send('Network.emulateNetworkConditions', { offline: false, ...speed });
      await page.addInitScript(probes.watchLoad);
      await page.goto(site.url);
      await page.waitForTimeout(1000);
      loads.push(
        await page.evaluate(() => ({
          painted: performance.getEntriesByName('first-contentful-paint')[0].startTime,
          usable: window.usable,
          shift: window.shift,
          bytes: performance
            .getEntriesByType('resource')
            .reduce((sum, file) => sum + (file.name.endsWith('.js') ? file.encodedBodySize : 0), 0),
        })),
      );
      await page.close();
    }
    const usual = (name) => median(loads.map((load) => load[name]));
    report(
      `Cold load, ${locale}`,
      `toy ${ms(usual('painted'))}; usable ${ms(usual('usable'))}; layout shift ${usual('shift')}; script ${(usual('bytes') / 1000).toFixed(1)} kB`,
    );
  }
  report('All JavaScript, gzip', `${scriptWeight('dist').toFixed(1)} kB`);
});

for (const rings of [9, 12, 16]) {
  test(`solver, ${rings} rings`, () => {
    setFlagsFromString('--expose-gc');
    const collect = runInNewContext('gc');
    const times = Array.from({ length: 51 }, () => {
      const began = performance.now();
      solve(rings, 'off');
      return performance.now() - began;
    });
    collect();
    const before = process.memoryUsage().heapUsed;
    const kept = Array.from({ length: 2 ** (17 - rings) }, () => solve(rings, 'off'));
    collect();
    const moves = kept[0].moves.length;
    const bytes = (process.memoryUsage().heapUsed - before) / kept.length / moves;
    report(
      `Solver, ${rings} rings`,
      `${ms(median(times), 3)}; ${((median(times) * 1e6) / moves).toFixed(0)} ns and ${bytes.toFixed(0)} bytes a move`,
    );
  });
}

test('heap', async ({ page }) => {
  const app = appOn(page);
  const devtools = await page.context().newCDPSession(page);
  await page.addInitScript(probes.hurryTimers);
  await app.open(site.url);
  await app.slider('Speed').fill('9');
  await app.slider('Speed').blur();
  async function heapAfter(solves) {
    for (let done = 0; done < solves; done++) {
      await page.keyboard.press('Space');
      await page.waitForFunction(() => document.querySelector('[data-position="000000000"]'));
    }
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
  }
  const [early, late] = [await heapAfter(5), await heapAfter(45)];
  report(
    'Heap after 5 and 50 solves',
    `${early.toFixed(2)} MB and ${late.toFixed(2)} MB (${((100 * (late - early)) / early).toFixed(1)}% more)`,
  );
});
