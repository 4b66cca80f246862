import { expect, test } from 'vitest';
import { autoDurations } from '../../src/core/auto';
import { plan } from '../../src/core/plan';
import { en } from '../../src/i18n/en';
import { land, play, stepForward, tick } from '../../src/store/playback';
import { setReducedMotion } from '../../src/store/preferences';
import { selectDrawnMove, selectList, selectNext, selectPlaying } from '../../src/store/selectors';
import {
  selectAuto,
  selectDurations,
  selectFastForward,
  selectMoveMs,
} from '../../src/store/speed';
import { dispatch } from '../../src/store/store';
import { setSpeed, toggleAuto } from '../../src/store/watch/watch';
import { watchHeard, watchText } from '../../src/ui/watch/watchText';
import { toyOf } from '../../src/ui/watch/watchToy';
import { upTo } from '../referee';
import { arrive, goTo, now, position } from './driver';

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const SOLVES = upTo(9).flatMap((rings) => [`?rings=${rings}`, `?rings=${rings}&start=off`]);

test('Auto paces every shortest way to all off or all on by its promises', () => {
  const times = new Map();
  for (let start = 0; start < 512; start++) {
    for (const goal of [0, 511]) {
      const { moves } = plan(9, start, goal);
      const durations = autoDurations(moves);
      const big = [...new Set(moves.map(({ ring }) => ring))].sort((a, b) => b - a).slice(0, 3);
      const wanted = ({ ring }) => (moves.length > 21 && ring === big[0] ? 3000 : 1200);
      const inFull = moves.filter(
        ({ ring }, at) =>
          moves.length <= 21 || at < 3 || at >= moves.length - 3 || big.includes(ring),
      );
      expect(inFull.filter((move) => durations[moves.indexOf(move)] !== wanted(move))).toEqual([]);
      expect(sum(durations.filter((duration) => duration >= 250))).toBeGreaterThanOrEqual(
        sum(durations) / 3,
      );
      times.set(moves.length, [...(times.get(moves.length) ?? []), sum(durations)]);
    }
  }
  expect(Math.max(...times.get(511))).toBeLessThan(75_000);
  expect(Math.min(...times.get(341))).toBeGreaterThan(40_000);
  expect(Math.max(...times.get(341))).toBeLessThan(60_000);
});

test('Auto is on until its own button is pressed, unless less motion is asked for', () => {
  arrive();
  expect([selectAuto(now()), selectAuto(setReducedMotion(now(), true))]).toEqual([true, false]);
  dispatch(setSpeed, 5);
  expect(selectAuto(now())).toBe(true);
  dispatch(toggleAuto);
  goTo();
  expect([selectAuto(now()), now().settings.speed]).toEqual([false, 400]);
});

test.each(SOLVES)('for %s each faster speed is faster, with Auto and without', (query) => {
  arrive(query);
  for (const state of [now(), toggleAuto(now())]) {
    const times = upTo(10).map((speed) => sum(selectDurations(setSpeed(state, speed - 1))));
    expect(times.filter((time, at) => time >= times[at - 1])).toEqual([]);
    if (query.includes('9')) expect(times.at(-1) / 1000).toBeCloseTo(5, 0);
  }
});

test('however late a tick comes, every slower move has its own time', () => {
  arrive();
  dispatch(play);
  const drawn = [];
  while (selectPlaying(now())) {
    if (selectDrawnMove(now())) drawn.push(selectDrawnMove(now()).ring);
    dispatch((state) => (selectDrawnMove(state) ? land(state) : tick(state, 50)));
  }
  expect(drawn.filter((ring) => ring >= 7)).toEqual([7, 9, 7, 8, 7]);
});

test('a step plays in full wherever Play would hurry', () => {
  arrive('?step=50');
  dispatch(stepForward);
  expect([now().playback.is, selectMoveMs(now())]).toEqual(['moving', 1200]);
});

/** Plays to the end, and gives what was said and drawn for each move. */
function playThrough(query, speed) {
  arrive(query);
  if (speed) dispatch(setSpeed, speed);
  dispatch(play);
  const moments = [];
  while (selectPlaying(now())) {
    moments.push({
      move: selectList(now()).moves[moments.length],
      bracket: toyOf(now()).bracket ?? 0,
      fastForward: selectFastForward(now()),
      time: selectMoveMs(now()),
      said: watchText(now(), en),
      heard: watchHeard(now(), en),
    });
    dispatch((state) => (selectDrawnMove(state) ? land(state) : tick(state, 1)));
  }
  return moments;
}

test.each([...SOLVES, '?start=101101100', '?start=100000000', '?count=paired'])(
  'in play of %s a move is named truly, and anything else stays two seconds',
  (query) => {
    for (const speed of [null, 1, 5, 7, 9]) {
      const spells = [];
      for (const { move, time, said } of playThrough(query, speed)) {
        const named =
          /^(?:Taking rings?|Putting rings?|Ring) (?:1 and )?(\d) (?:goes |comes )?(on|off)$/.exec(
            said[0],
          );
        if (named) expect([Number(named[1]), named[2]]).toEqual([move.ring, move.direction]);
        if (spells.at(-1)?.headline === said[0]) spells.at(-1).time += time;
        else spells.push({ headline: said[0], time, named });
      }
      const brief = spells.slice(1, -1).filter(({ named, time }) => time < (named ? 700 : 2000));
      expect(brief).toEqual([]);
    }
  },
);

const changes = (values) => values.filter((it, at) => it !== values[at - 1]);

test.each([
  [
    '',
    [
      'First, clear rings 1 to 7',
      'Ring 9 comes off',
      'Now put rings 1 to 7 back',
      'Now clear rings 1 to 6',
      'Ring 8 comes off',
      'Now put rings 1 to 6 back',
      'Now clear rings 1 to 5',
      'Ring 7 comes off',
      'Now put rings 1 to 5 back',
      'Now clear rings 1 to 6',
    ],
  ],
  [
    '?start=off',
    [
      'First, put rings 1 to 6 on',
      'Now clear rings 1 to 5',
      'Ring 7 goes on',
      'Now put rings 1 to 5 back',
      'Now clear rings 1 to 6',
      'Ring 8 goes on',
      'Now put rings 1 to 6 back',
      'Now clear rings 1 to 7',
      'Ring 9 goes on',
      'Now put rings 1 to 7 back',
    ],
  ],
])('nine rings%s are told, and heard, as three acts again and again', (query, headings) => {
  const moments = playThrough(query);
  expect(changes(moments.map(({ said }) => said[0]))).toEqual(headings);
  expect(changes(moments.map(({ heard }) => heard))).toEqual(headings);
});

test('a hurried move has the rule under its goal, a bracket, and its fast-forward', () => {
  const moments = playThrough('');
  expect(moments[50]).toMatchObject({
    said: [
      'First, clear rings 1 to 7',
      'Ring 9 can move only when ring 8 is on and rings 1 to 7 are off.',
    ],
    bracket: 7,
    fastForward: Math.round(1200 / moments[50].time),
  });
  expect(moments[85]).toMatchObject({ time: 3000, bracket: 0 });
  expect(watchText(now(), en)[1]).toBe('85 + 1 + 85 + 170 = 341 moves');
});

test.each([
  ...SOLVES,
  '?start=101101100',
  '?start=100000000&goal=on',
  '?start=11010&goal=10011',
  '?start=off&goal=101101',
])(
  'stepping through %s, each goal is reached before the next is named, and the bracket spans it',
  (query) => {
    arrive(query);
    dispatch(stepForward);
    dispatch(land);
    while (selectNext(now())) {
      const [, line] = watchText(now(), en);
      const [, verb, rings] =
        /^Goal for now: (get) rings? (?:1\s(?:to|and)\s)?(\d)/.exec(line) ?? [];
      expect(toyOf(now()).bracket ?? 0).toBe(Number(rings ?? 0));
      do dispatch((state) => land(stepForward(state)));
      while (verb && watchText(now(), en)[1] === line);
      if (verb)
        expect(position().slice(-Number(rings))).toBe(
          (/\d (all )?on/.test(line.split(',')[0]) ? '1' : '0').repeat(rings),
        );
    }
  },
);

test.each(['?step=3', '?step=50', '?start=101101100'])(
  'a run that starts within a call, as %s does from its position, begins with “First,”',
  (query) => {
    arrive(query);
    const headings = changes(playThrough(`?start=${position()}`).map(({ said }) => said[0]));
    expect(headings.filter((heading) => heading.startsWith('First,'))).toEqual([headings[0]]);
  },
);
