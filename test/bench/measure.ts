import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { serveSite } from '../browser/site';
import { frameGaps } from './probes';

const SITE = 'test-results/gzipped';
const MEASURED_MS = 4400;

/** Prints a row of the table. */
export function report(what, figure) {
  console.log(`| ${what.padEnd(44)} | ${figure} |`);
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
export const ms = (value, places = 0) => `${value.toFixed(places)} ms`;

/** Serves the build as a good host would. */
export function serveGzipped() {
  cpSync('dist', SITE, { recursive: true });
  for (const file of readdirSync(SITE, { recursive: true, encoding: 'utf8' })) {
    const path = `${SITE}/${file}`;
    if (/\.(js|css|html)$/.test(file)) writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
  }
  return serveSite(SITE, { gzip: true, dev: false });
}

export async function measureFrames(page, slowdown = 1) {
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
  const gaps = await page.evaluate(frameGaps, MEASURED_MS);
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
