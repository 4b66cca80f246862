import { beforeEach, describe, expect, test } from 'vitest';
import { confirmStep, showStep } from '../../src/store/guide/guide';
import { selectSpeaking, switchHandsFree, toggleHandsFree } from '../../src/store/guide/handsFree';
import { applyDraft, applyTyped } from '../../src/store/match/applying';
import {
  openCorrection,
  reverseDraft,
  selectDraft,
  setDraftRings,
  takeRingCount,
  typeDraft,
} from '../../src/store/match/matching';
import { goBack, openScreen } from '../../src/store/navigation';
import { selectMade } from '../../src/store/selectors';
import { landShown, stopShowing } from '../../src/store/showHow';
import { dispatch } from '../../src/store/store';
import { recurse, upTo } from '../referee';
import { arrive, now, position, press, where } from './driver';

describe('matching', () => {
  beforeEach(() => {
    arrive('?rings=3');
    dispatch(openScreen, 'match');
  });

  test('ignores the rule, and Cancel changes nothing', () => {
    const [watch] = now().behind;
    press('3');
    expect(position()).toBe('011');
    dispatch(goBack);
    expect([now().screen, position(), now().behind, now().runs]).toEqual([watch, '111', [], []]);
  });

  test('previews typed text, and names a fault only on Enter', () => {
    dispatch(typeDraft, '10110');
    expect([position(), now().feedback]).toEqual(['111', null]);
    dispatch(applyTyped);
    expect(now().feedback.error).toEqual({ code: 'wrongLength', digits: 5, rings: 3 });
    dispatch(setDraftRings, 5);
    dispatch(reverseDraft);
    dispatch(applyTyped);
    expect([where(), now().screen.name]).toEqual(['01101 0/9', 'guide']);
  });

  test('a ring count in the field is refused, and can be taken as the size of the toy', () => {
    dispatch(typeDraft, '7 rings');
    dispatch(applyTyped);
    dispatch(takeRingCount, now().feedback.error.rings);
    expect([position(), selectDraft(now()).text]).toEqual(['1111111', '']);
  });

  test('Reverse keeps text that it cannot read, and says why', () => {
    dispatch(typeDraft, '102');
    dispatch(reverseDraft);
    expect([selectDraft(now()).text, now().feedback.kind]).toEqual(['102', 'typo']);
  });

  test('keeps the taps while the ring slider passes over them, and adds rings that are on', () => {
    press('2');
    dispatch(setDraftRings, 1);
    dispatch(setDraftRings, 5);
    expect([position(), selectDraft(now()).text]).toEqual(['11101', '11101']);
  });

  test('refuses an overlong text at once, and keeps it', () => {
    dispatch(typeDraft, '1'.repeat(201));
    expect([now().feedback.error.code, selectDraft(now()).text.length]).toEqual(['tooLong', 201]);
  });

  test('the rings entered outlast the lesson, and a look at Watch', () => {
    press('2');
    dispatch(openScreen, 'learn');
    dispatch(goBack);
    expect([now().screen.name, position()]).toEqual(['match', '101']);
    dispatch(openScreen, 'watch');
    dispatch(openScreen, 'match');
    expect(position()).toBe('101');
  });
});

describe('the guide', () => {
  beforeEach(() => arrive('?mode=guide&rings=9'));

  test('Show me how does not make the move; Done makes it, with no motion to wait for', () => {
    dispatch(showStep);
    dispatch(landShown);
    expect([where(), now().showing.running]).toEqual(['111111111 0/341', false]);
    dispatch(confirmStep);
    expect([where(), now().playback.is, now().showing]).toEqual([
      '111111110 1/341',
      'resting',
      null,
    ]);
  });

  test('a press on a ring does not move it', () => {
    press('1');
    expect(where()).toBe('111111111 0/341');
  });

  test('matching shows its position, and carries on from the same move', () => {
    upTo(5).forEach(() => dispatch(confirmStep));
    dispatch(openScreen, 'watch');
    dispatch(openScreen, 'match');
    press('33');
    dispatch(applyDraft);
    expect([where(), now().offer]).toEqual(['111111000 5/341', null]);
  });

  test.each([
    ['1', '111111010 2/341'],
    ['2', '111111001 4/341'],
  ])('a toy that has slipped by ring %s keeps the guide and its count', (ring, corrected) => {
    upTo(3).forEach(() => dispatch(confirmStep));
    dispatch(openCorrection);
    press(ring);
    dispatch(applyDraft);
    expect([where(), now().offer]).toEqual([corrected, null]);
  });

  test.each([stopShowing, confirmStep])('hands-free goes on after Show me how %#', (leave) => {
    dispatch(switchHandsFree);
    dispatch(showStep);
    dispatch(leave);
    expect(selectSpeaking(now())).toBe(true);
  });

  test('hands-free waits after each move of rings 7, 8 and 9', () => {
    const waits = [];
    dispatch(switchHandsFree);
    for (const _ of upTo(340)) {
      dispatch(confirmStep);
      if (selectSpeaking(now())) continue;
      waits.push([selectMade(now()), now().feedback.kind]);
      dispatch(toggleHandsFree);
    }
    const big = [...recurse('clean', 9)].flatMap(({ ring }, at) =>
      ring >= 7 ? [[at + 1, 'checkToy']] : [],
    );
    expect(waits).toEqual(big);
  });
});
