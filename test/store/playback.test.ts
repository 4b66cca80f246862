import { beforeEach, expect, test } from 'vitest';
import {
  advance,
  goToEnd,
  holdScrubber,
  land,
  pause,
  play,
  releaseScrubber,
  reset,
  seek,
  setSpeed,
  stepBack,
  stepForward,
} from '../../src/store/playback';
import { selectMotion, selectPresent } from '../../src/store/selectors';
import { changeSettings, setDirection, setReducedMotion, setRings } from '../../src/store/setup';
import { act } from '../../src/store/store';
import { arrive, now, press, where } from './driver';

beforeEach(() => arrive('?rings=3'));

test('the state changes first, and the page speaks of the move in motion until it lands', () => {
  act(stepForward);
  expect(where()).toBe('110 1/5');
  expect(selectPresent(now())).toBe(0);
  act(land);
  expect(selectPresent(now())).toBe(1);
});

test('a step back plays the move in reverse', () => {
  act(seek, 2);
  act(stepBack);
  expect(where()).toBe('110 1/5');
  expect(selectMotion(now()).move).toMatchObject({ ring: 3, direction: 'on' });
});

test('play goes on from move to move, stops at the end, and from there starts again', () => {
  act(play);
  for (let move = 0; move < 5; move++) act(land);
  expect([where(), now().playing]).toEqual(['000 5/5', false]);
  act(play);
  expect([where(), now().playing]).toEqual(['110 1/5', true]);
});

test('pause holds the move, and play resumes that same move, even the last', () => {
  act(seek, 4);
  act(play);
  const { motion } = now();
  act(pause);
  expect(now().phase).toBe('held');
  act(play);
  expect([where(), now().phase]).toEqual(['000 5/5', 'moving']);
  expect(now().motion).toBe(motion);
});

test.each([
  ['a high speed', () => act(setSpeed, 9)],
  ['reduced motion', () => act(setReducedMotion, true)],
])('%s lands the motion and goes on with resting positions', (_, change) => {
  act(play);
  change();
  expect([selectMotion(now()), now().playing]).toEqual([null, true]);
  act(advance, 100);
  expect([where(), now().playing]).toEqual(['000 5/5', false]);
});

test('a new ring count keeps the direction, and ends the motion', () => {
  act(setDirection, 'on');
  act(play);
  act(setRings, 4);
  expect([where(), now().playing, selectMotion(now())]).toEqual(['0000 0/10', false, null]);
});

test('from an entered position, Put on changes the goal alone', () => {
  arrive('?start=0110&step=1');
  act(setDirection, 'on');
  expect(where()).toBe('0010 1/8');
});

test('a wrong move lengthens the list by two, and going back past it forgets it', () => {
  press('2');
  expect(where()).toBe('101 1/7');
  act(goToEnd);
  expect(where()).toBe('000 7/7');
  act(seek, 0);
  expect(where()).toBe('111 0/5');
});

test('while the scrubber is held, a wrong move can be gone back past and returned to', () => {
  press('2');
  act(holdScrubber);
  act(seek, 0);
  act(seek, 1);
  act(releaseScrubber);
  expect([where(), now().discarded, now().run.helped]).toEqual(['101 1/7', null, false]);
});

test('paired counting is a view: it keeps the position, and a split pair shows as two', () => {
  act(seek, 4);
  act(changeSettings, { counting: 'paired' });
  expect(where()).toBe('001 4/5');
  press('1');
  expect(where()).toBe('000 4/4');
  act(stepBack);
  expect([where(), selectMotion(now()).move.paired]).toEqual(['011 3/4', true]);
  act(reset);
  expect(where()).toBe('111 0/4');
});
