import { beforeEach, describe, expect, test } from 'vitest';
import { beginDrag, dropRing } from '../../src/store/moves';
import { pressPair, pressRing } from '../../src/store/navigation';
import { selectDrawnMove, selectRun } from '../../src/store/selectors';
import { dispatch } from '../../src/store/store';
import { arrive, now, press, where } from './driver';

beforeEach(() => arrive('?rings=3'));

describe('hand moves', () => {
  test('an illegal move changes nothing, and says what is in the way', () => {
    const run = selectRun(now());
    press('3');
    expect(selectRun(now())).toBe(run);
    expect(now().feedback.refusal).toEqual({ ring: 3, mustGoOn: null, mustComeOff: [1] });
  });

  test('three moves the wrong way get a word, and turning round ends it', () => {
    arrive('?rings=9');
    press('21');
    expect(now().feedback).toBeNull();
    press('4');
    expect(now().feedback).toEqual({ kind: 'wrongWay' });
    press('4');
    expect(now().feedback).toBeNull();
  });

  test('rings 1 and 2 move together only when they are alike', () => {
    arrive('?rings=4&count=paired');
    dispatch(pressPair);
    expect(where()).toBe('1100 1/7');
    press('41');
    dispatch(pressPair);
    expect([where(), now().feedback]).toEqual(['0101 3/8', { kind: 'unpaired' }]);
  });

  test('a run holds 10,000 moves, and then a new one begins from there', () => {
    press('1'.repeat(10_000));
    expect([where(), now().notices]).toEqual(['111 10000/10005', []]);
    press('1');
    expect([where(), now().notices]).toEqual(['110 0/4', [{ kind: 'runLimit' }]]);
  });
});

describe('a dragged ring', () => {
  test.each([
    [true, '110 1/5', 'off'],
    [false, '111 0/5', 'on'],
  ])('changes nothing until it is let go; past half way: %s', (made, after, direction) => {
    dispatch(beginDrag, 1);
    expect([where(), selectDrawnMove(now()).ring]).toEqual(['111 0/5', 1]);
    dispatch(made ? pressRing : dropRing, 1);
    expect([where(), selectDrawnMove(now()).direction]).toEqual([after, direction]);
  });

  test('that is blocked cannot be taken hold of', () => {
    expect(beginDrag(now(), 3)).toBe(now());
  });
});
