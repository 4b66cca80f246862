// No move is recorded that its person did not make, and none is revealed that they did not ask for.

import { describe, expect, test } from 'vitest';
import { en } from '../../src/i18n/en';
import {
  changeStride,
  confirmByTimer,
  confirmShown,
  confirmStep,
  guideOtherWay,
  repeatStep,
  selectChecks,
  selectStride,
} from '../../src/store/guide/guide';
import { loseVoice, selectSpeaking, switchHandsFree } from '../../src/store/guide/handsFree';
import { applyDraft, setDraftDirection } from '../../src/store/guide/matching';
import { settleHandsFree } from '../../src/store/handsFree';
import { addressQuery } from '../../src/store/links';
import { openMatch } from '../../src/store/navigation';
import { land, play, reset, showMove, stepBack, stepForward } from '../../src/store/playback';
import { changeSettings, chooseCounting } from '../../src/store/preferences';
import { selectOffer } from '../../src/store/runs';
import { selectMade } from '../../src/store/selectors';
import { pageShown, showHow, stopShowing } from '../../src/store/showHow';
import { dispatch } from '../../src/store/store';
import { goToEnd, seek, setDirection, setRings } from '../../src/store/watch';
import { guideText } from '../../src/ui/guide/guideText';
import { watchText } from '../../src/ui/watch/watchText';
import { isUp, upTo } from '../referee';
import { arrive, goTo, now, position, press } from './driver';
import { newStorage, openTab } from './tabs';

const BIG_STEP = '?start=101101100&step=120&mode=guide&stride=5';
const made = () => selectMade(now());
const repeat = (times, ...action) => upTo(times).forEach(() => dispatch(...action));

describe('Show me how for a step of 21 moves', () => {
  test('records nothing for paging or watching, and nothing while it plays', () => {
    arrive(BIG_STEP);
    dispatch(showHow);
    repeat(4, pageShown, 1);
    dispatch(showMove, 0, { playsAll: true });
    repeat(5, land);
    dispatch(confirmShown);
    repeat(16, land);
    expect([made(), now().playback.at, now().playback.running]).toEqual([120, 0, false]);
    dispatch(stopShowing);
    expect(made()).toBe(120);
  });

  test('confirms as far as the move that it shows, and closing carries on from there', () => {
    arrive(BIG_STEP);
    dispatch(showHow);
    dispatch(pageShown, 1);
    dispatch(confirmShown);
    expect(made()).toBe(122);
    dispatch(pageShown, -1);
    dispatch(confirmShown);
    repeat(9, confirmShown);
    dispatch(stopShowing);
    expect([made(), guideText(now(), en)[0]]).toEqual([131, 'Take ring 3 off']);
  });

  test('keeps its step when another tab changes the stride', () => {
    const storage = newStorage();
    openTab(storage).do(changeSettings, { stride: 5 });
    const tab = openTab(storage, '?start=101101100&step=120&mode=guide').do(showHow);
    openTab(storage).do(changeSettings, { stride: 8 });
    tab.show().do(confirmShown);
    expect([tab.place, tab.state.playback.moves.length]).toEqual(['guide 121', 21]);
  });
});

describe('Hands-free', () => {
  function begin(query) {
    arrive(`${query}&mode=guide`);
    dispatch(switchHandsFree);
  }

  test('takes a press just after its timer for the step before', () => {
    begin('?rings=9');
    dispatch(confirmByTimer);
    dispatch(confirmStep);
    expect(made()).toBe(1);
    for (const transition of [confirmByTimer, settleHandsFree, confirmStep]) dispatch(transition);
    expect([made(), selectSpeaking(now())]).toEqual([3, true]);
  });

  test.each([
    ['a step back', () => dispatch(repeatStep)],
    ['another toy', () => [dispatch(openMatch), press('2'), dispatch(applyDraft)]],
    ['the way back', () => dispatch(guideOtherWay)],
  ])('ends with its guide, and does not start for %s', (_, next) => {
    begin('?rings=2');
    repeat(2, confirmByTimer);
    next();
    expect([now().screen, selectSpeaking(now()), selectOffer(now())]).toEqual([
      'guide',
      false,
      null,
    ]);
  });

  test('goes on waiting at a check when the counting changes', () => {
    begin('?step=21');
    dispatch(confirmByTimer);
    dispatch(chooseCounting, 'paired');
    expect([selectChecks(now()), selectSpeaking(now())]).toEqual([true, false]);
  });

  test('pauses, and says why, when the voice fails', () => {
    begin('?rings=9');
    dispatch(loseVoice);
    dispatch(confirmByTimer);
    expect([made(), now().notices]).toEqual([0, [{ kind: 'voiceFailed' }]]);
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

  test.each(['start=101101100', 'start=000101100&goal=on', 'start=10110&goal=00010'])(
    'says truly whose turn it is from %s',
    (link) => {
      arrive(`?${link}&mode=guide`);
      expect(guideText(now(), en)[1]).toMatch(/^Ring \d and those on in front make \d/);
      for (const _ of upTo(14)) {
        const [instruction, turn] = guideText(now(), en);
        const ring = Number(/\d/.exec(instruction)[0]);
        expect(/ring 1’s turn/i.test(turn)).toBe(ring === 1);
        const first = /is just behind (\d)/.exec(turn)?.[1];
        if (first)
          expect([upTo(9).find((it) => isUp(position(), it)), ring]).toEqual([
            Number(first),
            Number(first) + 1,
          ]);
        dispatch(confirmStep);
      }
    },
  );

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

describe('Predict', () => {
  const LINK = '?rings=5&step=2&predict=on';

  test.each([[stepForward], [stepBack], [reset], [setRings, 4], [setDirection, 'on'], [seek, 1]])(
    'stays on through %#, and a reload',
    (...action) => {
      arrive(LINK);
      dispatch(...action);
      goTo(addressQuery(now()));
      expect(watchText(now(), en)[0]).toBe('What comes next?');
    },
  );

  test.each([[play], [goToEnd], [seek, 3]])('is turned off by %#, which says so', (...action) => {
    arrive(LINK);
    dispatch(...action);
    expect([now().predicting, now().notices]).toEqual([false, [{ kind: 'predictOff' }]]);
  });

  test('puts the answer to a guess over the next question', () => {
    arrive(LINK);
    press('1');
    dispatch(land);
    expect([made(), ...watchText(now(), en)]).toEqual([
      3,
      'Right, it was ring 1',
      'What comes next?',
    ]);
  });
});
