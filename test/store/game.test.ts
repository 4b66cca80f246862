import { beforeEach, expect, test } from 'vitest';
import {
  countSecond,
  newGame,
  newRandomGame,
  playLevel,
  review,
  selectAided,
} from '../../src/store/game/game';
import { confirmStep } from '../../src/store/guide/guide';
import { moveForMe } from '../../src/store/moves';
import { openGame, openWatch } from '../../src/store/navigation';
import { land, play, reset, stepBack } from '../../src/store/playback';
import { changeSettings, chooseCounting } from '../../src/store/preferences';
import { selectFirstWrong } from '../../src/store/selectors';
import { hint, showHow } from '../../src/store/showHow';
import { dispatch } from '../../src/store/store';
import { setRings } from '../../src/store/watch';
import { everyPosition, search, upTo } from '../referee';
import { clearResults } from '../../src/store/game/results';
import { arrive, now, position, press, where } from './driver';

const bests = () => now().achievements.results.filter(({ help }) => help === 'none');

beforeEach(() => arrive('?rings=3&mode=try'));

test('bests keep the fewest moves, then the least time, for each contest, and can be cleared', () => {
  press('111');
  dispatch(countSecond);
  press('3121');
  expect(bests()).toMatchObject([{ moves: 7, seconds: 1 }]);
  for (const moves of ['13121', '1113121']) {
    dispatch(reset);
    press(moves);
  }
  dispatch(newGame, 3, 'on');
  dispatch(chooseCounting, 'paired');
  press('12131');
  expect(bests()).toMatchObject([
    { rings: 3, direction: 'on', counting: 'paired', moves: 4, seconds: 0 },
    { rings: 3, direction: 'off', counting: 'single', moves: 5, seconds: 0 },
  ]);
  dispatch(clearResults);
  expect(bests()).toEqual([]);
});

test.each([
  ['after a hint', () => [dispatch(hint), dispatch(stepBack), press('13121')]],
  ['after Show me how', () => [dispatch(showHow), press('13121')]],
  ['after a move made for the player', () => [press('1312'), dispatch(moveForMe)]],
  ['in Watch', () => [dispatch(openWatch), dispatch(setRings, 3), press('13121')]],
  ['in the guide', () => [arrive('?rings=3&mode=guide'), upTo(5).map(() => dispatch(confirmStep))]],
  ['from an entered start', () => [arrive('?start=001&mode=try'), press('1')]],
  ['from a link’s step', () => [arrive('?rings=3&step=4&mode=try'), press('1')]],
])('no best is set %s', (_, solve) => {
  solve();
  expect([position(), bests()]).toEqual(['000', []]);
});

test.each(upTo(6))(
  'random starts of %i rings are just those a third of a solve away, or more',
  (rings) => {
    for (const [goal, digit] of [
      ['off', '0'],
      ['on', '1'],
    ]) {
      const away = search(digit.repeat(rings));
      const dealt = upTo(997).map((draw) => {
        dispatch(newRandomGame, rings, goal, (draw - 1) / 997);
        return position();
      });
      const least = Math.floor(2 ** (rings + 1) / 3) / 3;
      expect(new Set(dealt)).toEqual(
        new Set(everyPosition(rings).filter((start) => away.get(start) >= least)),
      );
    }
  },
);

test('the aids are on for the first levels, and then optional', () => {
  const aidedAt = (rings) => (dispatch(newGame, rings, 'off'), selectAided(now()));
  expect([3, 4, 5].map(aidedAt)).toEqual([true, true, false]);
  dispatch(changeSettings, { aids: true });
  expect(aidedAt(9)).toBe(true);
});

test('Try it myself resumes an unfinished game, and otherwise begins at the start of Watch', () => {
  arrive('?rings=4&step=3');
  dispatch(openGame);
  expect(where()).toBe('1111 0/10');
  dispatch(openWatch);
  expect(where()).toBe('0100 3/10');
  dispatch(setRings, 2);
  dispatch(openGame);
  press('2');
  dispatch(openWatch);
  dispatch(setRings, 5);
  dispatch(openGame);
  expect(where()).toBe('01 1/2');
  press('1');
  dispatch(openWatch);
  dispatch(setRings, 5);
  dispatch(openGame);
  expect(where()).toBe('11111 0/21');
});

test('a level that was left unfinished goes on from where it was', () => {
  press('13');
  for (const level of [4, 5, 3]) dispatch(playLevel, level);
  expect(where()).toBe('010 2/5');
});

test('between games of as many moves, the best is the quicker, whichever came first', () => {
  const times = [3, 1, 2].map((seconds) => {
    dispatch(reset);
    press('1');
    upTo(seconds).forEach(() => dispatch(countSecond));
    press('3121');
    return bests()[0].seconds;
  });
  expect(times).toEqual([3, 1, 1]);
});

test('Review and Play show the game as it was played, with its first wrong move', () => {
  press('1113121');
  dispatch(review);
  dispatch(reset);
  dispatch(play);
  const seen = upTo(7).map(() => [position(), dispatch(land)][0]);
  expect(seen).toEqual(['110', '111', '110', '010', '011', '001', '000']);
  expect([where(), selectFirstWrong(now())]).toEqual(['000 7/7', 1]);
});

test.each([
  ['a hint', () => dispatch(hint), '111 0/5'],
  ['another move', () => press('1'), '110 1/5'],
])('%s in a replay’s detour goes on by the shortest way', (_, act, after) => {
  press('2213121');
  dispatch(review);
  dispatch(reset);
  act();
  expect(where()).toBe(after);
});
