// @vitest-environment jsdom
import { fireEvent, screen } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { openFilm, placeOfNumeral, pressButton, pressKeys } from './film';
import { faultsOf } from './filmFaults';

const SLOWEST = ['-', '-', '-'];
const TOP = ['+', '+', '+', '+', '+', '+'];
const STEP = 'ArrowRight';
const BACK = 'ArrowLeft';
const PLAY = ' ';

const withoutAuto =
  (keys = []) =>
  () => {
    pressButton('Auto');
    pressKeys(...keys);
  };
const countMoving = ({ frames }) => frames.filter(({ drawn }) => drawn === 'moving').length;

function expectAtRest({ frames }) {
  expect(frames.at(-1).drawn).toBe(frames.at(-1).position);
}

/** Presses each key, and films each number of milliseconds. */
async function perform(film, script) {
  for (const cue of script) {
    if (typeof cue === 'number') await film.run(cue);
    else if (typeof cue === 'string') pressKeys(cue);
    else cue();
  }
}

/** Each solve, from the move before the one of its highest ring. */
const solves = [1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((rings) =>
  ['single', 'paired'].flatMap((count) => {
    const length = (toy) => {
      if (toy < 1) return 0;
      return count === 'single' ? Math.floor(2 ** (toy + 1) / 3) : 2 ** (toy - 1) - ((toy + 1) % 2);
    };
    const before = { on: length(rings - 2), off: length(rings) - length(rings - 2) - 1 };
    return ['on', 'off'].map((start) => {
      const step = Math.max(0, before[start] - 1);
      return `?rings=${rings}&start=${start}&count=${count}&step=${step}`;
    });
  }),
);

describe.each([
  ['the slowest', SLOWEST, { frameMs: 200, ms: 12_400 }, { moveMs: 6000 }],
  ['the default', [], { frameMs: 40, ms: 2600 }, { moveMs: 1200 }],
  ['the top', TOP, { frameMs: 16, ms: 400 }, { glides: true }],
])('Play at %s speed', (_, keys, { frameMs, ms }, allowed) => {
  test.each(solves)('%s', async (query) => {
    const film = await openFilm(query, { frameMs, prepare: withoutAuto(keys) });
    await perform(film, [PLAY, ms]);
    expect(countMoving(film)).toBeGreaterThan(5);
    expect(faultsOf(film, allowed)).toEqual([]);
  });
});

const seekTo = (value) => () =>
  fireEvent.change(document.querySelector('input[aria-label=Move]'), { target: { value } });
const press = (name) => () => pressButton(name);
const BY_HAND = { moveMs: 1200 };
const BROKEN_OFF = { moveMs: 1200, glides: true };
/** Under a hand a numeral goes straight to its ring's new place, where the next tap will look. */
const TAPPED = { moveMs: 700, glides: true, cuts: ['numeral'] };

test.each([
  ['one move into the next, and the ending', '?rings=3&step=3', [PLAY, 2500], BY_HAND],
  ['a pause', '?rings=5', [PLAY, 500, PLAY, 100, PLAY, 800, PLAY, 50, 'End'], BROKEN_OFF],
  ['Back in mid-move', '?rings=5&step=1', [STEP, 600, BACK, 500], BY_HAND],
  [
    'a change of speed',
    '?rings=2',
    [PLAY, 400, '+', 300, '-', '-', 200, '+', 1700],
    { moveMs: 700 },
  ],
  [
    'a hand motion into a glide and back',
    '?rings=9',
    [PLAY, 400, ...TOP, 300, '-', '-', '-', '-', '-', 900, 'End'],
    { moveMs: 250, glides: true, prepare: withoutAuto() },
  ],
  [
    'Auto, as it hurries and slows',
    '?rings=9&step=70',
    [PLAY, 4000, 'End'],
    { moveMs: 250, glides: true },
  ],
  ['a seek in mid-move', '?rings=7&step=10', [STEP, 450, seekTo(60)], BROKEN_OFF],
  ['Reset in mid-move', '?rings=7&step=10', [STEP, 450, 'Home'], BROKEN_OFF],
  ['a Step in a glide', '?rings=5', [seekTo(10), 30, STEP, 1200], BROKEN_OFF],
  ...[100, 350, 600, 850].flatMap((ms) => [
    [`a second Step after ${ms} ms`, '?rings=5&step=5', [STEP, ms, STEP, 1200], BROKEN_OFF],
    [
      `a second tap after ${ms / 2} ms`,
      '?rings=5&mode=try',
      ['1', 720, '3', ms / 2, '1', 700],
      TAPPED,
    ],
  ]),
  [
    'steps by line',
    '?rings=3&tab=why',
    [STEP, 50, STEP, 400, STEP, 300, STEP, 1300, BACK, 1300],
    { ...BROKEN_OFF, prepare: () => fireEvent.click(screen.getByLabelText('By line')) },
  ],
  ['a win', '?rings=2&mode=try', ['2', 720, '1', 800], TAPPED],
  [
    'a change of screen',
    '?rings=5&step=5',
    [STEP, 450, press('Match my toy')],
    { ...BROKEN_OFF, cuts: ['numeral'] },
  ],
  [
    'Show me how, opened and closed',
    '?rings=5&mode=guide',
    ['h', 2500, 'Escape', 1500],
    { ...BROKEN_OFF, cameraFlies: true, lags: true },
  ],
])('nothing jumps across %s', async (_, query, script, { prepare, ...allowed }) => {
  const film = await openFilm(query, { prepare });
  await perform(film, script);
  await film.run(400);
  expect(countMoving(film)).toBeGreaterThan(5);
  expect(faultsOf(film, allowed)).toEqual([]);
  expectAtRest(film);
});

test('nothing jumps in a shortcut', async () => {
  const film = await openFilm('?rings=3&mode=try');
  await perform(film, ['1', '3', '1', '2', '1', 1000, press('Next level'), 400]);
  // Another number of rings is another toy, and a cut.
  film.frames.splice(0, film.frames.length - 1);
  await perform(film, [press('Rings 1–3 off'), 2000]);
  expect(countMoving(film)).toBeGreaterThan(5);
  expect(faultsOf(film, { glides: true, lags: true, cuts: ['numeral'] })).toEqual([]);
  expectAtRest(film);
});

test.each([
  ['pulled down', '111', 50, '110'],
  ['pulled up', '110', -50, '111'],
  ['lifted too little', '111', -40, '111'],
])('nothing jumps when a ring is %s and let go', async (_, start, down, ending) => {
  const film = await openFilm(`?start=${start}&mode=try`);
  const finger = { pointerType: 'touch', isPrimary: true, ...placeOfNumeral(film.frames[0], 1) };
  fireEvent.pointerDown(film.toy(), finger);
  for (let step = 1; step <= 10; step++) {
    fireEvent.pointerMove(film.toy(), { ...finger, clientY: finger.clientY + (down * step) / 10 });
    await film.run(48);
  }
  fireEvent.pointerUp(film.toy(), finger);
  await film.run(1000);
  expect(faultsOf(film, TAPPED)).toEqual([]);
  expect(film.frames.at(-1).drawn).toBe(ending);
});

test('a move that is broken off as it begins is finished through the slot, on edge', async () => {
  const film = await openFilm('?rings=5&step=5');
  await perform(film, [STEP, 100, STEP, 300]);
  expect(Math.max(...film.frames.map(({ pose }) => pose.rings[4].roll))).toBeGreaterThan(40);
});

test('under reduced motion every change is a cut', async () => {
  const film = await openFilm('?rings=5', { reducedMotion: true });
  await perform(film, [STEP, 100, seekTo(12), 100, ...TOP, PLAY, 300, 'Home', 100]);
  expect(new Set(film.frames.map(({ drawn }) => drawn)).size).toBeGreaterThan(3);
  expect(film.frames.filter(({ drawn, position }) => drawn !== position)).toEqual([]);
});

test('at the top speed a Step still takes a quarter of a second', async () => {
  const film = await openFilm('?rings=3', { prepare: () => pressKeys(...TOP) });
  await perform(film, [STEP, 400]);
  expect(countMoving(film) * film.frameMs).toBeGreaterThan(220);
  expect(faultsOf(film, { moveMs: 250 })).toEqual([]);
  expectAtRest(film);
});
