import { expect, test } from 'vitest';
import { autoDurations } from '../../src/core/pacing';
import { plan } from '../../src/core/plan';
import { en } from '../../src/i18n/en';
import { NOTHING_SAVED } from '../../src/saved/saved';
import { selectAuto, selectSpeed } from '../../src/store/pace';
import { land, play, stepBack, stepForward, tick } from '../../src/store/playback';
import { setReducedMotion } from '../../src/store/preferences';
import { selectDrawnMove, selectNext, selectPlaying } from '../../src/store/selectors';
import { dispatch } from '../../src/store/store';
import { setSpeed, toggleAuto } from '../../src/store/watch';
import { watchHeard, watchText } from '../../src/ui/watch/watchText';
import { upTo } from '../referee';
import { arrive, goTo, now } from './driver';

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const SOLVES = upTo(9).flatMap((rings) => [`?rings=${rings}`, `?rings=${rings}&start=off`]);

test('Auto paces every shortest way to all off or all on by its promises', () => {
  const times = new Map();
  for (let start = 0; start < 512; start++) {
    for (const goal of [0, 511]) {
      const { moves } = plan(9, start, goal);
      const durations = autoDurations(moves);
      const big = [...new Set(moves.map(({ ring }) => ring))].sort((a, b) => b - a).slice(0, 3);
      const inFull = durations.filter(
        (_, at) =>
          moves.length <= 21 || at < 3 || at >= moves.length - 3 || big.includes(moves[at].ring),
      );
      expect(inFull.filter((duration) => duration !== 1200)).toEqual([]);
      expect(sum(durations.filter((duration) => duration >= 250))).toBeGreaterThanOrEqual(
        sum(durations) / 3,
      );
      const leaps = durations
        .slice(1)
        .map((it, at) => Math.max(it / durations[at], durations[at] / it));
      expect(Math.max(...leaps)).toBeLessThan(2);
      times.set(moves.length, [...(times.get(moves.length) ?? []), sum(durations)]);
    }
  }
  expect(Math.max(...times.get(511))).toBeLessThan(75_000);
  for (let length = 1; length < 511; length++) {
    expect(Math.min(...times.get(length + 1)), `${length}`).toBeGreaterThan(
      Math.max(...times.get(length)),
    );
  }
});

test('Auto is on until a speed or less motion is chosen, and the choice is saved', () => {
  const saved = (speed) => ({ ...NOTHING_SAVED, settings: { ...NOTHING_SAVED.settings, speed } });
  arrive('', saved(700));
  expect(selectAuto(now())).toBe(false);
  arrive('', saved(1200));
  expect([selectAuto(now()), selectAuto(setReducedMotion(now(), true))]).toEqual([true, false]);
  dispatch(setSpeed, 3);
  goTo();
  expect([selectAuto(now()), now().settings.speed]).toEqual([false, 1200]);
  dispatch(setSpeed, 9);
  dispatch(toggleAuto);
  goTo();
  expect(selectAuto(now())).toBe(true);
});

test('a step plays in full wherever Play would hurry', () => {
  arrive('?step=50');
  dispatch(stepForward);
  expect([now().playback.is, selectSpeed(now())]).toEqual(['moving', 1200]);
});

/** Plays to the end, and gives what was said and drawn for each move. */
function playThrough(query, speed) {
  arrive(query);
  if (speed) dispatch(setSpeed, speed);
  dispatch(play);
  const moments = [];
  while (selectPlaying(now())) {
    const move = selectDrawnMove(now()) ?? selectNext(now());
    moments.push({
      move,
      time: selectSpeed(now()),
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
    for (const speed of [null, 5, 7]) {
      const spells = [];
      for (const { move, time, said } of playThrough(query, speed)) {
        const named = /^(Taking|Putting) rings? (?:1 and )?(\d) (on|off)$/.exec(said[0]);
        if (named) expect([Number(named[2]), named[3]]).toEqual([move.ring, move.direction]);
        if (spells.at(-1)?.headline === said[0]) spells.at(-1).time += time;
        else spells.push({ headline: said[0], time, named });
      }
      expect(spells.slice(0, -1).filter(({ named, time }) => !named && time < 2000)).toEqual([]);
    }
  },
);

test('nine rings are told, and heard, as their parts and their big rings', () => {
  const moments = playThrough('');
  expect([50, 85, 125, 300].map((at) => moments[at].said)).toEqual([
    ['Rings 1–7 come off', 'So that ring 9 can move'],
    ['Taking ring 9 off', 'It took 85 moves to clear its way. 255 to go.'],
    ['Rings 1–7 go on', 'So that rings 1 to 8 are all on: a smaller puzzle'],
    ['Rings 1–8 come off', 'The smaller puzzle that is left'],
  ]);
  const heard = moments
    .filter((it, at) => it.heard !== moments[at - 1]?.heard)
    .map((it) => it.heard);
  expect(heard.length).toBeLessThan(14);
  expect(heard).toContain('Taking ring 9 off');
  expect(watchText(now(), en)[1]).toBe('85 + 1 + 85 + 170 = 341, the fewest possible.');
});

test.each(SOLVES)('stepping through %s, nothing under a move points the other way', (query) => {
  arrive(query);
  while (selectNext(now())) {
    const { direction } = selectNext(now());
    dispatch(stepForward);
    const [headline, detail] = watchText(now(), en);
    expect(headline).toMatch(new RegExp(` ${direction}$`));
    expect(detail).not.toMatch(direction === 'on' ? /\boff\b/ : /\bon\b|put back/);
    expect(watchText(stepBack(now()), en).slice(1)).toEqual([]);
  }
});
