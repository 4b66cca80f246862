import { describe, expect, test } from 'vitest';
import { isFinished } from '../../src/run/run';
import { ringAimedAt } from '../../src/run/steps';
import { NOTHING_SAVED } from '../../src/saved/records';
import { chooseLevel } from '../../src/store/game/game';
import { hint } from '../../src/store/game/hints';
import { resultAt } from '../../src/store/game/results';
import { shortcutsIn, takeShortcut, undo } from '../../src/store/game/shortcuts';
import {
  changeStride,
  confirmStep,
  guideOtherWay,
  repeatStep,
  selectStep,
  showStep,
} from '../../src/store/guide/guide';
import {
  pauseHandsFree,
  selectSpeaking,
  selectStatus,
  switchHandsFree,
  toggleHandsFree,
} from '../../src/store/guide/handsFree';
import { selectStride } from '../../src/store/guide/screen';
import { applyDraft } from '../../src/store/match/applying';
import { openCorrection } from '../../src/store/match/matching';
import { addressQuery, openScreen, shareQuery } from '../../src/store/navigation';
import { tick } from '../../src/store/playback';
import {
  selectDrawnMove,
  selectDrawnPosition,
  selectMade,
  selectRun,
} from '../../src/store/selectors';
import { landShown, lookClosely, showMove, stopShowing } from '../../src/store/showHow';
import { dispatch } from '../../src/store/store';
import { flip, recurse, upTo } from '../referee';
import { arrive, goTo, now, press, where } from './driver';
import { newStorage, openTab, visit } from './tabs';
import secondSaves from '../saved/version2.json';

describe('the guide’s stride', () => {
  test('changes at any move and never moves the place, and Step back undoes the largest call', () => {
    arrive('?rings=9&mode=guide&step=6');
    upTo(2).forEach(() => dispatch(changeStride, 1));
    expect([where(), selectStep(now()).moves.length]).toEqual(['111101000 6/341', 5]);
    dispatch(confirmStep);
    expect(where()).toBe('111101111 11/341');
    const back = upTo(3).map(() => (dispatch(repeatStep), where()));
    expect(back).toEqual(['111101000 6/341', '111111000 5/341', '111111111 0/341']);
  });

  test('Back undoes the last Done, next, though a larger call ends there too', () => {
    const tab = visit('?rings=9&mode=guide&step=19');
    upTo(4).forEach(() => tab.do(changeStride, 1));
    expect(tab.do(confirmStep).place).toBe('guide 21');
    expect([tab.reload(), tab].map((it) => repeatStep(it.state)).map(selectMade)).toEqual([19, 19]);
  });

  test('in the middle of a call, steps are the calls that are left of it', () => {
    arrive('?rings=9&mode=guide&step=1&stride=8');
    const sizes = upTo(5).map(() => [selectStep(now()).moves.length, dispatch(confirmStep)][0]);
    expect(sizes).toEqual([1, 1, 2, 1, 5]);
  });

  test('skips 2 in paired counting, and stops at 1 and 8', () => {
    arrive('?rings=9&mode=guide&count=paired');
    const strides = [-1, 1, 1, -1, -1].map(
      (by) => (dispatch(changeStride, by), selectStride(now())),
    );
    expect(strides).toEqual([1, 3, 4, 3, 1]);
    upTo(9).forEach(() => dispatch(changeStride, 1));
    expect(selectStride(now())).toBe(8);
  });

  test('is saved and shared, and a link’s leaves the saved one alone', () => {
    arrive('?rings=9&mode=guide');
    dispatch(changeStride, 1);
    expect(shareQuery(now())).toBe('?rings=9&mode=guide&stride=2');
    goTo('?rings=9&mode=guide&STRIDE=５');
    goTo(addressQuery(now()));
    expect(selectStride(now())).toBe(5);
    goTo();
    expect(selectStride(now())).toBe(2);
  });

  test('Show me how plays a step’s moves, comes back from a close look at one, and makes none', () => {
    arrive('?rings=9&mode=guide&stride=3');
    dispatch(showStep);
    dispatch(showMove, 0, { playsAll: true });
    const shown = upTo(5).map(() => [selectDrawnMove(now()).ring, dispatch(landShown)][0]);
    expect([shown, now().showing.running]).toEqual([[1, 3, 1, 2, 1], false]);
    dispatch(showMove, 3);
    dispatch(lookClosely);
    expect([now().showing.isClose, selectDrawnMove(now()).ring]).toEqual([true, 2]);
    dispatch(stopShowing);
    expect([now().showing.at, where()]).toEqual([3, '111111111 0/341']);
  });

  test('a ring is said to be off for good just when it never moves again', () => {
    arrive('?rings=7&mode=guide');
    const moves = [...recurse('clean', 7)].map(({ ring }) => ring);
    for (const made of upTo(moves.length)) {
      dispatch(confirmStep);
      const still = upTo(7).filter((ring) => !moves.slice(made).includes(ring));
      expect(upTo(7).slice(ringAimedAt(selectRun(now())))).toEqual(still);
    }
    dispatch(guideOtherWay);
    expect(where()).toBe('0000000 0/85');
  });
});

describe('Hands-free', () => {
  const atCheck = () => {
    arrive('?start=110000000&mode=guide');
    dispatch(switchHandsFree);
    dispatch(confirmStep);
  };

  test.each([
    ['at once', () => {}],
    ['after the page was hidden', () => dispatch(pauseHandsFree)],
  ])('at a check, Done, next goes on without making a move: %s', (_, meanwhile) => {
    atCheck();
    meanwhile();
    expect(selectSpeaking(now())).toBe(false);
    dispatch(confirmStep);
    expect([where(), selectSpeaking(now())]).toEqual(['010000000 1/256', true]);
  });

  test('is ended by its button, and only paused by the toy', () => {
    arrive('?rings=9&mode=guide');
    const states = [switchHandsFree, toggleHandsFree, switchHandsFree, switchHandsFree].map(
      (act) => (dispatch(act), selectStatus(now())),
    );
    expect(states).toEqual(['going', 'paused', 'going', null]);
  });

  test('is paused in the guide of another toy, though it had finished the last', () => {
    const tab = visit('?rings=3&mode=guide').do(switchHandsFree).follow(5);
    tab.do(openScreen, 'match').press('3').do(applyDraft);
    expect([tab.place, selectStatus(tab.state)]).toEqual(['guide 0', 'paused']);
  });

  test('is paused after I’m lost, until the person is ready', () => {
    atCheck();
    dispatch(openCorrection);
    expect(selectSpeaking(now())).toBe(false);
    press('1');
    dispatch(applyDraft);
    expect([where(), selectStatus(now())]).toEqual(['010000001 2/256', 'paused']);
  });
});

describe('shortcuts', () => {
  const take = (rings) => {
    expect(shortcutsIn(now())).toContain(rings);
    dispatch(takeShortcut, rings);
  };
  const earn = (earned, query) =>
    arrive(query, { ...NOTHING_SAVED, achievements: { ...NOTHING_SAVED.achievements, earned } });

  test('climb the ladder in four presses a level, with stars and no best times', () => {
    arrive('?rings=3&mode=try');
    expect(shortcutsIn(now())).toEqual([]);
    press('13121');
    for (const rings of [4, 5, 6, 7, 8, 9]) {
      dispatch(chooseLevel, rings);
      take(rings - 2);
      press(String(rings));
      take(rings - 2);
      take(rings - 1);
      const moves = [...recurse('clean', rings)].length;
      expect(where()).toBe(`${'0'.repeat(rings)} ${moves}/${moves}`);
      expect(resultAt(now(), rings)).toBe('perfect');
    }
    expect(now().achievements.results.filter(({ help }) => help === 'none')).toMatchObject([
      { rings: 3 },
    ]);
    expect(shareQuery(now())).toBe('?rings=9&mode=try&moves=341&seconds=0&helped=yes');
  });

  test.each([
    ['111111', 9, [5, 4]],
    ['111111', 3, [3, 2]],
    ['101000', 5, [3, 2]],
    ['110100', 5, [2]],
    ['111101', 5, []],
  ])('at %s, with %i earned, are %j', (start, earned, offered) => {
    earn(earned, `?start=${start}&mode=try`);
    expect(shortcutsIn(now())).toEqual(offered);
  });

  test('are earned by bests that an earlier release saved', () => {
    const tab = openTab(newStorage({ 'chinese-rings': secondSaves[4].saved }), '?rings=6&mode=try');
    expect(shortcutsIn(tab.state)).toEqual([4, 3]);
  });

  test('show their true moves, and a wrong one is a long wrong move', () => {
    earn(5, '?rings=6&mode=try');
    take(5);
    let drawn = '111111';
    for (const { ring } of recurse('clean', 5)) {
      drawn = flip(drawn, ring);
      expect(selectDrawnPosition(now())).toBe(parseInt(drawn, 2));
      dispatch(tick, 1);
    }
    expect([where(), now().playback.is, now().feedback.kind]).toEqual([
      '100000 21/84',
      'resting',
      'wrongWay',
    ]);
  });

  test('are saved as help, and one Undo takes one back, after a reload too', () => {
    const storage = newStorage({ 'chinese-rings': secondSaves[4].saved });
    const tab = openTab(storage, '?rings=6&mode=try').do(takeShortcut, 4).press('6').reload();
    expect(upTo(2).map(() => tab.do(undo).place)).toEqual(['game 10', 'game 0']);
    expect(selectRun(tab.state).hinted).toBe(false);
  });

  test('with a hint as well, earn the next shortcuts and no star', () => {
    earn(3, '?rings=4&mode=try');
    dispatch(hint);
    take(2);
    press('4');
    [2, 3].forEach(take);
    expect([isFinished(selectRun(now())), resultAt(now(), 4), now().achievements.earned]).toEqual([
      true,
      'helped',
      4,
    ]);
  });
});
