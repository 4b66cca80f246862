import { beforeEach, describe, expect, test } from 'vitest';
import { confirmMove, showHow } from '../../src/store/following';
import { countSecond, hint, pressPair } from '../../src/store/hands';
import { bringBack } from '../../src/store/jump';
import { leaveLesson, turnLessonTo } from '../../src/store/lesson';
import {
  applyDraft,
  applyTyped,
  cancelMatching,
  reverseDraft,
  setDraftRings,
  startMatching,
  typeDraft,
} from '../../src/store/matching';
import { savedOf } from '../../src/store/opening';
import { land, play, reset, seek, stepBack, stepForward } from '../../src/store/playback';
import { selectPointedMove } from '../../src/store/selectors';
import { changeSettings, setDirection, setRings, startAtRandom } from '../../src/store/setup';
import { act } from '../../src/store/store';
import { everyPosition, upTo } from '../referee';
import { arrive, now, position, press, where } from './driver';

beforeEach(() => arrive('?rings=3'));

describe('hand moves', () => {
  test('an illegal move changes nothing, and says what is in the way', () => {
    const { run } = now();
    press('3');
    expect(now().run).toBe(run);
    expect(now().feedback.refusal).toEqual({ ring: 3, mustGoOn: null, mustComeOff: [1] });
  });

  test('the hint is the right move, even after a wrong one', () => {
    press('2');
    act(hint);
    expect(selectPointedMove(now())).toMatchObject({ ring: 2, direction: 'on' });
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
    act(pressPair);
    expect(where()).toBe('1100 1/7');
    press('41');
    act(pressPair);
    expect([where(), now().feedback]).toEqual(['0101 3/8', { kind: 'unpaired' }]);
  });

  test('a random start can be any position but the goal', () => {
    const starts = upTo(7).map((draw) => {
      act(startAtRandom, (draw - 0.5) / 7);
      return position();
    });
    expect(new Set(starts)).toEqual(new Set(everyPosition(3).slice(1)));
  });

  test('a run holds 10,000 moves, and then a new one begins from there', () => {
    press('1'.repeat(10_000));
    expect([where(), now().notices]).toEqual(['111 10000/10005', []]);
    press('1');
    expect([where(), now().notices]).toEqual(['110 0/4', [{ kind: 'runLimit' }]]);
  });
});

describe('best results', () => {
  test('keep the fewest moves, then the least time, for each contest', () => {
    press('111');
    act(countSecond);
    press('3121');
    expect(now().bests).toMatchObject([{ moves: 7, seconds: 1 }]);
    act(reset);
    press('13121');
    act(reset);
    press('1113121');
    act(setDirection, 'on');
    act(changeSettings, { counting: 'paired' });
    press('12131');
    expect(now().bests).toEqual([
      { rings: 3, direction: 'off', counting: 'single', moves: 5, seconds: 0 },
      { rings: 3, direction: 'on', counting: 'paired', moves: 4, seconds: 0 },
    ]);
  });

  test.each([hint, play, stepForward, (state) => seek(state, 1)])(
    'are not set after help %#',
    (help) => {
      act(help);
      act(stepBack);
      press('13121');
      expect([position(), now().bests]).toEqual(['000', []]);
    },
  );

  test('are not set from an entered position', () => {
    arrive('?start=001');
    press('1');
    expect([position(), now().bests]).toEqual(['000', []]);
  });
});

describe('one press brings back', () => {
  test.each([
    ['Reset', () => act(reset)],
    ['several jumps', () => [2, 1, 0].forEach((made) => act(seek, made))],
    ['a drag of the ring slider', () => [4, 5, 6].forEach((rings) => act(setRings, rings))],
    ['Put on', () => act(setDirection, 'on')],
    ['two random starts', () => [0.1, 0.4].forEach((chance) => act(startAtRandom, chance))],
    [
      'two links',
      () =>
        ['?start=1011', '?start=0110'].forEach((link) => arrive(link, { saved: savedOf(now()) })),
    ],
    ['a link', () => arrive('?rings=5', { saved: savedOf(now()) })],
  ])('hand moves after %s', (_, discard) => {
    press('212');
    press('1');
    const { run } = now();
    discard();
    expect(now().run).not.toEqual(run);
    act(bringBack);
    expect(now().run).toEqual(run);
  });

  test('an entered position', () => {
    arrive('?start=10110');
    act(setRings, 2);
    act(bringBack);
    expect(where()).toBe('10110 0/27');
  });

  test('nothing, when nothing was lost', () => {
    act(seek, 3);
    act(reset);
    expect(now().discarded).toBeNull();
  });
});

describe('Match my toy', () => {
  beforeEach(() => act(startMatching));

  test('ignores the rule, and Cancel changes nothing', () => {
    const { run } = now();
    press('3');
    expect(position()).toBe('011');
    act(changeSettings, { mirrored: true });
    act(cancelMatching);
    expect([now().run, position(), now().settings.mirrored]).toEqual([run, '111', false]);
  });

  test('previews typed text, and names a fault only on Enter', () => {
    act(typeDraft, '10110');
    expect([position(), now().feedback]).toEqual(['111', null]);
    act(applyTyped);
    expect(now().feedback.error).toEqual({ code: 'wrongLength', digits: 5, rings: 3 });
    act(setDraftRings, 5);
    act(reverseDraft);
    act(applyTyped);
    expect([where(), now().mode]).toEqual(['01101 0/9', 'follow']);
  });

  test('Reverse keeps text that it cannot read, and says why', () => {
    act(typeDraft, '102');
    act(reverseDraft);
    expect([now().draft.text, now().feedback.kind]).toEqual(['102', 'typo']);
  });

  test('keeps the taps while the ring slider passes over them, and adds rings that are on', () => {
    press('2');
    act(setDraftRings, 1);
    act(setDraftRings, 5);
    expect([position(), now().draft.text]).toEqual(['11101', '11101']);
  });

  test('refuses an overlong text at once, and keeps it', () => {
    act(typeDraft, '1'.repeat(201));
    expect([now().feedback.error.code, now().draft.text.length]).toEqual(['tooLong', 201]);
  });

  test('Show me how does not make the move; Done makes it, with no motion to wait for', () => {
    act(applyDraft);
    act(showHow);
    act(land);
    expect([where(), now().phase]).toEqual(['111 0/5', 'held']);
    act(confirmMove);
    expect([where(), selectPointedMove(now()).ring]).toEqual(['110 1/5', 3]);
  });
});

test('the lesson neither saves over the run nor sets a best, and leaving it restores the run', () => {
  press('2');
  const before = savedOf(now());
  act(turnLessonTo, 0);
  act(turnLessonTo, 4);
  press('13121');
  expect([position(), savedOf(now())]).toEqual(['000', before]);
  act(leaveLesson);
  expect([where(), now().mode]).toEqual(['101 1/7', 'watch']);
});
