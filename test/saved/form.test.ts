import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSaved, writeSaved } from '../../src/saved/form';
import { typeDraft } from '../../src/store/guide/matching';
import { changeSettings } from '../../src/store/preferences';
import { bringBack } from '../../src/store/runs';
import { dispatch } from '../../src/store/store';
import { arrive, now, position, where } from '../store/driver';
import releasedSaves from './version1.json';
import secondSaves from './version2.json';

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

// What version 2 wrote, which likewise never changes.
const GUIDE = {
  screen: 'guide',
  start: '101',
  goal: '111',
  moves: '',
  byHand: [],
  helped: false,
  seconds: 0,
};
const VERSION_2 = {
  version: 2,
  runs: [
    {
      screen: 'try',
      start: '1111',
      goal: '0000',
      moves: '1312',
      byHand: [0, 1, 3],
      helped: true,
      seconds: 12,
    },
    GUIDE,
  ],
  offers: { watch: null, try: GUIDE, guide: null },
  draft: { rings: 5, direction: 'on', tapped: 502, text: '5 3 2' },
  settings: {
    ...VERSION_1.settings,
    view: 'above',
    closeUp: true,
    handPace: 3000,
    aids: true,
    sound: true,
  },
  bests: VERSION_1.bests,
};

// What version 1 of the supplement wrote, which likewise never changes.
const SUPPLEMENT_1 = {
  version: 1,
  earned: 5,
  inheritedGuides: ['guide 3 5 7'],
  stride: 4,
  handPace: 3000,
  shortcutBests: [{ rings: 4, direction: 'off', counting: 'single', moves: 10, seconds: 3 }],
  help: [{ mark: 'game 4 15 0 4 9', hinted: false, shortcuts: [[0, 2]] }],
  draftAfter: ['guide 3 5 7 0 5'],
};

const readForm = (form, supplement = null) => readSaved({ form, supplement });
const read = (change) => readForm(JSON.stringify({ ...VERSION_1, ...change }));

test('version 1 opens whole, with the run that it had set aside', () => {
  const saved = read({});
  arrive('', saved);
  expect([saved.problem, now().screen, where()]).toEqual([null, 'game', '1001 4/15']);
  expect(JSON.parse(writeSaved(saved).form)).toEqual({
    ...VERSION_2,
    draft: null,
    settings: {
      ...VERSION_1.settings,
      view: 'side',
      closeUp: false,
      handPace: 5000,
      aids: false,
      sound: false,
    },
  });
  dispatch(bringBack);
  expect([now().screen, where()]).toEqual(['guide', '101 0/1']);
});

test.each(releasedSaves)('the first release’s own save opens whole: $name', (release) => {
  const { run, discarded, settings, bests } = JSON.parse(release.saved);
  const saved = readForm(release.saved);
  arrive('', saved);
  const screen = run.mode.replace('follow', 'guide').replace('try', 'game');
  expect([saved.problem, now().screen, position()]).toEqual([null, screen, release.position]);
  expect(now().open[screen]).toMatchObject({
    cursor: run.moves.length,
    byHand: run.byHand,
    seconds: run.seconds,
  });
  expect(JSON.parse(writeSaved(now()).form)).toMatchObject({ settings, bests });
  expect(now().offers[screen]?.run.byHand).toEqual(discarded?.byHand);
});

test('the address that version 1 gave a guide, which names no screen, opens that guide', () => {
  arrive('?rings=9&start=101101100&goal=off&step=20', readForm(releasedSaves[1].saved));
  expect([now().screen, where()]).toEqual(['guide', '101110010 20/439']);
});

test('version 2 reads and writes back unchanged', () => {
  const saved = readForm(JSON.stringify(VERSION_2));
  expect([saved.problem, JSON.parse(writeSaved(saved).form)]).toEqual([null, VERSION_2]);
});

test.each(secondSaves)('the second release’s own save opens whole: $name', (release) => {
  const saved = readForm(release.saved);
  arrive('', saved);
  expect([saved.problem, position()]).toEqual([null, release.position]);
  expect(JSON.parse(writeSaved(saved).form)).toEqual(JSON.parse(release.saved));
});

test('the supplement reads and writes back unchanged, with the fields of a later release', () => {
  const supplement = JSON.stringify({ ...SUPPLEMENT_1, later: [1] });
  const saved = readForm(JSON.stringify(VERSION_2), supplement);
  const written = writeSaved(saved, supplement);
  expect([saved.problem, JSON.parse(written.form)]).toEqual([null, VERSION_2]);
  expect(JSON.parse(written.supplement)).toMatchObject(JSON.parse(supplement));
  expect(saved.runs[0].run).toMatchObject({ hinted: false, shortcuts: [[0, 2]] });
});

test('the fastest pace is saved with no value that an older tab would take for damage', () => {
  arrive();
  dispatch(changeSettings, { handPace: 1000 });
  const { form, supplement } = writeSaved(now());
  const slowed = form.replace('"handPace":2000', '"handPace":7000');
  const paces = [form, slowed].map((text) => readForm(text, supplement).settings.handPace);
  expect(paces).toEqual([1000, 7000]);
});

test('a huge paste is saved only as far as shows that it is too long', () => {
  arrive('?mode=guide');
  dispatch(typeDraft, '1'.repeat(300_000));
  expect(JSON.parse(writeSaved(now()).form).draft.text).toBe('1'.repeat(201));
});

test.each([
  { moves: '1314' },
  { moves: '15' },
  { goal: '000' },
  { start: '1'.repeat(10), goal: '0'.repeat(10) },
  { byHand: [4] },
  { byHand: [1, 1] },
  { seconds: -1 },
])('a run with %j is not trusted, and the rest is kept', (change) => {
  expect(read({ run: { ...VERSION_1.run, ...change } })).toMatchObject({
    problem: 'corrupt',
    runs: [{ screen: 'guide' }],
    settings: { speed: 400, theme: 'dark' },
    bests: VERSION_1.bests,
  });
});

test('one bad setting or impossible result costs only itself', () => {
  const saved = read({
    settings: { ...VERSION_1.settings, pace: 'fast' },
    bests: [{ ...VERSION_1.bests[0], rings: 9 }, ...VERSION_1.bests],
  });
  expect(saved.problem).toBe('corrupt');
  expect(JSON.parse(writeSaved(saved).form).settings).toMatchObject({
    ...VERSION_1.settings,
    pace: 1200,
  });
  expect(saved.bests).toEqual(VERSION_1.bests);
});

test('a newer version is recognised and not read', () => {
  expect(read({ version: 3 })).toMatchObject({ problem: 'newer', runs: [], bests: [] });
});

test('any data gives something that saves and reads back whole', () => {
  const within = (object) =>
    fc
      .tuple(fc.constantFrom(...Object.keys(object)), fc.jsonValue())
      .map(([key, value]) => ({ ...object, [key]: value }));
  const damaged = fc.oneof(
    fc.jsonValue(),
    within(VERSION_1),
    within(VERSION_2),
    within(VERSION_2.draft).map((draft) => ({ ...VERSION_2, draft })),
    within(VERSION_2.offers).map((offers) => ({ ...VERSION_2, offers })),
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
      fc.option(fc.oneof(fc.jsonValue(), within(SUPPLEMENT_1)).map((data) => JSON.stringify(data))),
      (form, supplement) => {
        expect(readSaved(writeSaved(readForm(form, supplement))).problem).toBeNull();
      },
    ),
    { seed: 341, numRuns: 1500 },
  );
});
