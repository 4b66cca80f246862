import { test } from '@playwright/test';
import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { serveSite } from '../browser/site';
import { frameGaps } from './probes';

const MEASURED_MS = 4400;

/** BASELINE names the `dist` of another build, which is then measured in turn with this one. */
const BUILDS = [
  ['this', 'dist'],
  ...(process.env.BASELINE ? [['base', process.env.BASELINE]] : []),
];

/** Prints a row of the table. */
export function report(what, figure) {
  const build = /\((\w+)\)$/.exec(test.info().title)?.[1] ?? '';
  console.log(`| ${what.padEnd(44)} | ${build.padEnd(4)} | ${figure} |`);
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
export const ms = (value, places = 0) => `${value.toFixed(places)} ms`;

/** Serves a build as a good host would. */
async function serveGzipped(dist) {
  const folder = test.info().outputPath('site');
  cpSync(dist, folder, { recursive: true });
  for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const path = `${folder}/${file}`;
    if (/\.(js|html)$/.test(file)) writeFileSync(path, gzipSync(readFileSync(path)));
  }
  const site = await serveSite(folder);
  site.fault = ({ url }, response) => {
    if (/(\.js|\.html|\/)(\?|$)/.test(url)) response.setHeader('Content-Encoding', 'gzip');
  };
  return site;
}

/** Measures one thing in each build. */
export function bench(name, measure) {
  for (const [build, dist] of BUILDS) {
    test(`${name} (${build})`, async ({ page, browser }) => {
      const site = await serveGzipped(dist);
      await measure({ page, browser, site });
      site.close();
    });
  }
}

export async function measureFrames(page, slowdown = 1, time = MEASURED_MS) {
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
  const gaps = await page.evaluate(frameGaps, time);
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
