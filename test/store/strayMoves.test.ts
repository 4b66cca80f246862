// No move is recorded that its person did not make, and none is revealed that they did not ask for.

import { describe, expect, test } from 'vitest';
import { en } from '../../src/i18n/en';
import {
  changeStride,
  confirmByTimer,
  confirmShown,
  confirmStep,
  selectChecks,
  showStep,
} from '../../src/store/guide/guide';
import {
  loseVoice,
  selectSpeaking,
  selectStatus,
  switchHandsFree,
  toggleHandsFree,
} from '../../src/store/guide/handsFree';
import { selectStride } from '../../src/store/guide/screen';
import { applyDraft } from '../../src/store/match/applying';
import { openCorrection, setDraftDirection, tapDraft } from '../../src/store/match/matching';
import { goBack } from '../../src/store/navigation';
import { chooseCounting } from '../../src/store/preferences';
import { selectMade } from '../../src/store/selectors';
import { landShown, showMove, stopShowing } from '../../src/store/showHow';
import { dispatch } from '../../src/store/store';
import { guideText } from '../../src/ui/guide/guideText';
import { upTo } from '../referee';
import { arrive, now, position, press } from './driver';

const BIG_STEP = '?start=101101100&step=120&mode=guide&stride=5';
const made = () => selectMade(now());
const repeat = (times, ...action) => upTo(times).forEach(() => dispatch(...action));

describe('Show me how for a step of 21 moves', () => {
  test('records nothing for paging or watching, and nothing while it plays', () => {
    arrive(BIG_STEP);
    dispatch(showStep);
    dispatch(showMove, 4);
    dispatch(showMove, 0, { playsAll: true });
    repeat(5, landShown);
    dispatch(confirmShown);
    repeat(16, landShown);
    expect([made(), now().showing.at, now().showing.running]).toEqual([120, 0, false]);
    dispatch(stopShowing);
    expect(made()).toBe(120);
  });

  test('confirms as far as the move that it shows, and closing carries on from there', () => {
    arrive(BIG_STEP);
    dispatch(showStep);
    dispatch(showMove, 1);
    dispatch(confirmShown);
    expect(made()).toBe(122);
    dispatch(showMove, 1);
    dispatch(confirmShown);
    repeat(9, confirmShown);
    dispatch(stopShowing);
    expect([made(), guideText(now(), en)[0]]).toEqual([131, 'Take ring 3 off']);
  });
});

describe('Hands-free', () => {
  /** Its timer has just made the first move of a guide. */
  function justMovedOn(link) {
    arrive(`${link}&mode=guide`);
    return confirmByTimer(switchHandsFree(now()));
  }
  const later = (state, ms) => ({ ...state, now: state.now + ms });

  test('takes a press just after its timer for the step before', () => {
    const state = justMovedOn('?rings=5');
    expect([300, 1200].map((ms) => selectMade(confirmStep(later(state, ms))))).toEqual([1, 2]);
  });

  test('takes a tap just after its timer as a pause, which leaves the check unanswered', () => {
    const state = justMovedOn('?start=110000000');
    const tapped = [300, 1200].map((ms) => toggleHandsFree(later(state, ms)));
    expect(tapped.map((it) => [selectStatus(it), selectChecks(it)])).toEqual([
      ['paused', true],
      ['going', false],
    ]);
  });

  test('stays paused after No and then Cancel', () => {
    expect(selectSpeaking(goBack(openCorrection(justMovedOn('?start=110000000'))))).toBe(false);
  });

  test('goes on waiting at a check when the counting changes', () => {
    expect(selectChecks(chooseCounting(justMovedOn('?start=110000000'), 'paired'))).toBe(true);
  });

  test('records nothing once the voice has failed, until it is resumed', () => {
    const failed = later(loseVoice(justMovedOn('?rings=5')), 5000);
    expect([selectMade(confirmByTimer(failed)), selectStatus(failed)]).toEqual([1, 'voiceFailed']);
    expect(selectStatus(toggleHandsFree(failed))).toBe('going');
  });
});

describe('the guide', () => {
  test('asks for a check after a big ring anywhere in a step', () => {
    arrive('?rings=9&mode=guide&stride=7');
    dispatch(confirmStep);
    expect([made(), selectChecks(now())]).toEqual([85, true]);
  });

  test('changes the stride from a link’s, and offers none larger than the toy', () => {
    arrive(BIG_STEP);
    dispatch(changeStride, 1);
    expect(selectStride(now())).toBe(6);
    arrive('?rings=3&mode=guide');
    repeat(7, changeStride, 1);
    expect(selectStride(now())).toBe(3);
  });

  test('explains the loose bar whenever the rings are all off, after I’m lost too', () => {
    arrive('?start=off&mode=guide');
    [confirmStep, openCorrection, (state) => tapDraft(state, 1), applyDraft].forEach((action) =>
      dispatch(action),
    );
    expect(guideText(now(), en)).toEqual(['Put ring 1 on', en.caption.loose]);
  });

  test('Put on draws all off until a ring is tapped, and step 1 tells of the loose bar', () => {
    arrive('?mode=guide');
    dispatch(setDraftDirection, 'on');
    expect(position()).toBe('000000000');
    expect(guideText(applyDraft(now()), en)).toEqual([
      'Put ring 1 on',
      expect.stringMatching(/bar is loose/),
    ]);
    press('3');
    dispatch(setDraftDirection, 'off');
    expect(position()).toBe('000000100');
  });
});
