import { beforeEach, expect, test } from 'vitest';
import { newRandomGame } from '../../src/store/game/game';
import { confirmStep } from '../../src/store/guide/guide';
import { applyDraft } from '../../src/store/guide/matching';
import { openMatch } from '../../src/store/navigation';
import { reset } from '../../src/store/playback';
import { bringBack, selectOffer } from '../../src/store/runs';
import { dispatch } from '../../src/store/store';
import { seek, setDirection, setRings } from '../../src/store/watch';
import { arrive, goTo, now, press, where } from './driver';

beforeEach(() => arrive('?rings=3'));

test.each([
  ['Reset', () => dispatch(reset)],
  ['Reset and a reload', () => [dispatch(reset), goTo('?rings=3')]],
  ['several jumps', () => [2, 1, 0].forEach((made) => dispatch(seek, made))],
  ['a drag of the ring slider', () => [4, 5, 6].forEach((rings) => dispatch(setRings, rings))],
  ['Put on', () => dispatch(setDirection, 'on')],
  ['two links', () => ['?start=1011', '?start=0110'].forEach(goTo)],
])('hand moves come back after %s', (_, discard) => {
  press('211');
  discard();
  expect(where()).not.toBe('101 3/9');
  dispatch(bringBack);
  expect([where(), now().open.watch.byHand]).toEqual(['101 3/9', [0, 1, 2]]);
});

test('a game comes back after two random starts', () => {
  arrive('?rings=3&mode=try');
  press('2');
  for (const chance of [0.1, 0.9]) dispatch(newRandomGame, 3, 'off', chance);
  dispatch(bringBack);
  expect(where()).toBe('101 1/7');
});

test('an entered position comes back', () => {
  arrive('?start=10110');
  dispatch(setRings, 2);
  dispatch(bringBack);
  expect(where()).toBe('10110 0/27');
});

test('a guide comes back after another match, and that match is offered in its turn', () => {
  arrive('?start=10110&mode=guide');
  dispatch(confirmStep);
  dispatch(openMatch);
  press('5');
  dispatch(applyDraft);
  dispatch(bringBack);
  expect(where()).toBe('10111 1/27');
  dispatch(bringBack);
  expect(where()).toBe('00111 0/5');
});

test.each([
  ['steps that the page made', () => dispatch(seek, 3)],
  ['a run that was won', () => press('13121')],
])('nothing is offered for %s', (_, act) => {
  act();
  dispatch(reset);
  expect(selectOffer(now())).toBeNull();
});
