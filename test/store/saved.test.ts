import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSaved, writeSaved } from '../../src/store/saved';
import { DEFAULT_SETTINGS } from '../../src/store/settings';
import { arrive, now, where } from './driver';

// What version 1 wrote. Every later release must open it whole, so it never changes.
const VERSION_1 = {
  version: 1,
  run: {
    start: '1111',
    goal: '0000',
    moves: '1312',
    byHand: [0, 1, 3],
    helped: true,
    seconds: 12,
    mode: 'try',
  },
  discarded: {
    start: '101',
    goal: '111',
    moves: '',
    byHand: [],
    helped: false,
    seconds: 0,
    mode: 'follow',
  },
  settings: {
    pace: 400,
    counting: 'paired',
    mirrored: true,
    theme: 'dark',
    language: 'zh-Hant',
    characterKeys: false,
    logLines: true,
    widePanel: true,
  },
  bests: [{ rings: 3, direction: 'off', counting: 'single', moves: 7, seconds: 31 }],
};

const read = (change) => readSaved(JSON.stringify({ ...VERSION_1, ...change }));

test('version 1 opens whole', () => {
  const saved = read({});
  arrive('', { saved });
  expect([saved.problem, where()]).toEqual([null, '1001 4/15']);
  expect(now()).toMatchObject({
    mode: 'try',
    settings: VERSION_1.settings,
    bests: VERSION_1.bests,
  });
  expect(JSON.parse(writeSaved(saved))).toEqual(VERSION_1);
});

test.each([
  { moves: '4' },
  { moves: '15' },
  { goal: '000' },
  { start: '1'.repeat(10), goal: '0'.repeat(10) },
  { byHand: [4] },
  { byHand: [1, 1] },
  { seconds: -1 },
])('a run with %j is not trusted, and the rest is kept', (change) => {
  expect(read({ run: { ...VERSION_1.run, ...change } })).toMatchObject({
    problem: 'corrupt',
    sitting: null,
    settings: VERSION_1.settings,
    bests: VERSION_1.bests,
  });
});

test('one bad setting or impossible result costs only itself', () => {
  const saved = read({
    settings: { ...VERSION_1.settings, pace: 'fast' },
    bests: [{ ...VERSION_1.bests[0], rings: 9 }, ...VERSION_1.bests],
  });
  expect(saved.problem).toBe('corrupt');
  expect(saved.settings).toEqual({ ...VERSION_1.settings, pace: DEFAULT_SETTINGS.pace });
  expect(saved.bests).toEqual(VERSION_1.bests);
});

test('a newer version is recognised and not read', () => {
  expect(read({ version: 2 })).toMatchObject({ problem: 'newer', sitting: null, bests: [] });
});

test('any data gives something that saves and reads back whole', () => {
  const within = (object) =>
    fc
      .tuple(fc.constantFrom(...Object.keys(object)), fc.jsonValue())
      .map(([key, value]) => ({ ...object, [key]: value }));
  const damaged = fc.oneof(
    fc.jsonValue(),
    within(VERSION_1),
    within(VERSION_1.run).map((run) => ({ ...VERSION_1, run })),
    within(VERSION_1.settings).map((settings) => ({ ...VERSION_1, settings })),
    within(VERSION_1.bests[0]).map((best) => ({ ...VERSION_1, bests: [best] })),
  );
  fc.assert(
    fc.property(
      fc.oneof(
        fc.string(),
        damaged.map((data) => JSON.stringify(data)),
      ),
      (text) => {
        expect(readSaved(writeSaved(readSaved(text))).problem).toBeNull();
      },
    ),
    { seed: 341, numRuns: 1500 },
  );
});
