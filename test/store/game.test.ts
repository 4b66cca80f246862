import { beforeEach, describe, expect, test } from 'vitest';
import { en } from '../../src/i18n/en';
import {
  chooseLevel,
  countSecond,
  newGame,
  newRandomGame,
  restartGame,
  review,
  selectAided,
} from '../../src/store/game/game';
import { hint, moveForMe } from '../../src/store/game/hints';
import { clearResults } from '../../src/store/game/results';
import { takeShortcut, undo } from '../../src/store/game/shortcuts';
import { confirmStep } from '../../src/store/guide/guide';
import { openScreen } from '../../src/store/navigation';
import { land, play, reset } from '../../src/store/playback';
import { changeSettings, chooseCounting } from '../../src/store/preferences';
import { dispatch } from '../../src/store/store';
import { selectFirstWrong, setRings } from '../../src/store/watch/watch';
import { toyOf } from '../../src/ui/game/GameScreen';
import { gameText } from '../../src/ui/game/gameText';
import { everyPosition, search, upTo } from '../referee';
import { arrive, goTo, now, position, press, where } from './driver';

const bests = () => now().achievements.results.filter(({ help }) => help === 'none');

beforeEach(() => arrive('?rings=3&mode=try'));

test('bests keep the fewest moves, then the least time, for each contest, and can be cleared', () => {
  press('111');
  dispatch(countSecond);
  press('3121');
  expect(bests()).toMatchObject([{ moves: 7, seconds: 1 }]);
  for (const moves of ['13121', '1113121']) {
    dispatch(restartGame);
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
  ['after a hint', () => [dispatch(hint), press('1'), dispatch(undo), press('13121')]],
  ['after Show me how', () => [dispatch(hint), dispatch(hint), press('13121')]],
  ['after a move made for the player', () => [press('1312'), dispatch(moveForMe)]],
  ['in Watch', () => [dispatch(openScreen, 'watch'), dispatch(setRings, 3), press('13121')]],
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
  dispatch(openScreen, 'game');
  expect(where()).toBe('1111 0/10');
  dispatch(openScreen, 'watch');
  expect(where()).toBe('0100 3/10');
  dispatch(setRings, 2);
  dispatch(openScreen, 'game');
  press('2');
  dispatch(openScreen, 'watch');
  dispatch(setRings, 5);
  dispatch(openScreen, 'game');
  expect(where()).toBe('01 1/2');
  press('1');
  dispatch(openScreen, 'watch');
  dispatch(setRings, 5);
  dispatch(openScreen, 'game');
  expect(where()).toBe('11111 0/21');
});

test('a level that was left unfinished goes on from where it was', () => {
  press('13');
  for (const level of [4, 5, 3]) dispatch(chooseLevel, level);
  expect(where()).toBe('010 2/5');
});

test('between games of as many moves, the best is the quicker, whichever came first', () => {
  const times = [3, 1, 2].map((seconds) => {
    dispatch(restartGame);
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

test('another move in a replay’s detour goes on by the shortest way', () => {
  press('2213121');
  dispatch(review);
  dispatch(reset);
  press('1');
  expect(where()).toBe('110 1/5');
});

test('the hint is the right move, even after a wrong one', () => {
  press('2');
  dispatch(hint);
  expect(toyOf(now()).pointed).toMatchObject({ ring: 2, direction: 'on' });
});

test('a second press of Hint shows the move without making it', () => {
  dispatch(hint);
  dispatch(hint);
  expect([where(), now().showing]).toMatchObject(['111 0/5', { moves: [{ ring: 1 }] }]);
});

describe('a challenge', () => {
  /** Three rings take five moves at the fewest. */
  function ending(score, moves, seconds, help = () => {}) {
    arrive(`?rings=3&mode=try&${score}`);
    help();
    press(moves.slice(0, 1));
    upTo(seconds).forEach(() => dispatch(countSecond));
    press(moves.slice(1));
    dispatch(land);
    return gameText(now(), en);
  }
  const hinted = () => dispatch(hint);

  // prettier-ignore
  test.each([
    ['fewer moves, in more time', 'moves=7&seconds=2', '13121', undefined, 'You win!'],
    ['more moves, in less time', 'moves=5&seconds=9', '1113121', undefined, 'You lose'],
    ['less time', 'moves=5&seconds=9', '13121', undefined, 'You win!'],
    ['more time', 'moves=5&seconds=2', '13121', undefined, 'You lose'],
    ['the same time', 'moves=5&seconds=4', '13121', undefined, 'A draw'],
    ['no time to compare', 'moves=5', '13121', undefined, 'A draw'],
    ['a hint and more time', 'moves=5&seconds=2', '13121', hinted, 'You lose'],
    ['a hint and less time', 'moves=5&seconds=9', '13121', hinted, 'No winner'],
    ['less time than a sender who had help', 'moves=5&seconds=9&helped=yes', '13121', undefined, 'You win!'],
    ['more time than a sender who had help', 'moves=5&seconds=2&helped=yes', '13121', undefined, 'No winner'],
  ])('with %s', (_, score, moves, help, outcome) => {
    expect(ending(score, moves, 4, help)[0]).toBe(outcome);
  });

  test('shows both scores, and says when rings 1 and 2 count as one', () => {
    expect(ending('count=paired&moves=4&seconds=2', '13121', 4, hinted)[1]).toMatch(
      /^You: 4 moves in 0:04, with help\. The sender: 4 moves in 0:02\. Rings 1 and 2 together count as one\./,
    );
  });

  test('keeps the mark of a shortcut that Undo took back', () => {
    const tried = () => [dispatch(takeShortcut, 2), dispatch(undo), goTo()];
    expect([ending('moves=7', '13121', 0, tried)[0], bests()]).toEqual(['No winner', []]);
  });
});
