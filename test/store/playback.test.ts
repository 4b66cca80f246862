import { beforeEach, expect, test } from 'vitest';
import { land, pause, play, reset, stepBack, stepForward, tick } from '../../src/store/playback';
import { chooseCounting, setReducedMotion } from '../../src/store/preferences';
import { selectMotion, selectMoveIndex, selectPlaying, selectRun } from '../../src/store/selectors';
import { showNextMove } from '../../src/store/showHow';
import { dispatch } from '../../src/store/store';
import {
  goToEnd,
  holdScrubber,
  releaseScrubber,
  seek,
  setDirection,
  setRings,
  setSpeed,
} from '../../src/store/watch/watch';
import { arrive, now, press, where } from './driver';

beforeEach(() => arrive('?rings=3'));

test('the state changes first, and the page speaks of the move in motion until it lands', () => {
  dispatch(stepForward);
  expect(where()).toBe('110 1/5');
  expect(selectMoveIndex(now())).toBe(0);
  dispatch(land);
  expect(selectMoveIndex(now())).toBe(1);
});

test('a step back plays the move in reverse', () => {
  dispatch(seek, 2);
  dispatch(stepBack);
  expect(where()).toBe('110 1/5');
  expect(selectMotion(now()).move).toMatchObject({ ring: 3, direction: 'on' });
});

test('play goes on from move to move, stops at the end, and from there starts again', () => {
  dispatch(play);
  for (let move = 0; move < 5; move++) dispatch(land);
  expect([where(), selectPlaying(now())]).toEqual(['000 5/5', false]);
  dispatch(play);
  expect([where(), selectPlaying(now())]).toEqual(['110 1/5', true]);
});

test('pause holds the move, and play resumes that same move, even the last', () => {
  dispatch(seek, 4);
  dispatch(play);
  const motion = selectMotion(now());
  dispatch(pause);
  expect(now().playback.is).toBe('held');
  dispatch(play);
  expect([where(), now().playback.is]).toEqual(['000 5/5', 'moving']);
  expect(selectMotion(now())).toBe(motion);
});

test('a wish for less motion lands the move, and Play goes on', () => {
  dispatch(play);
  dispatch(setReducedMotion, true);
  expect([selectMotion(now()), selectPlaying(now())]).toEqual([null, true]);
  dispatch(tick, 100);
  dispatch(tick, 1);
  expect([where(), selectPlaying(now())]).toEqual(['000 5/5', false]);
});

test('a new ring count keeps the direction, and ends the motion', () => {
  dispatch(setDirection, 'on');
  dispatch(play);
  dispatch(setRings, 4);
  expect([where(), selectPlaying(now()), selectMotion(now())]).toEqual(['0000 0/10', false, null]);
});

test('from an entered position, Put on changes the goal alone', () => {
  arrive('?start=0110&step=1');
  dispatch(setDirection, 'on');
  expect(where()).toBe('0010 1/8');
});

test('a wrong move lengthens the list by two, and going back past it forgets it', () => {
  press('2');
  expect(where()).toBe('101 1/7');
  dispatch(goToEnd);
  expect(where()).toBe('000 7/7');
  dispatch(seek, 0);
  expect(where()).toBe('111 0/5');
});

test('while the scrubber is held, a wrong move can be gone back past and returned to', () => {
  press('2');
  dispatch(holdScrubber);
  dispatch(seek, 0);
  dispatch(seek, 1);
  dispatch(releaseScrubber);
  expect([where(), now().offer, selectRun(now()).hinted]).toEqual(['101 1/7', null, false]);
});

test('paired counting is a view: it keeps the position, and a split pair shows as two', () => {
  dispatch(seek, 4);
  dispatch(chooseCounting, 'paired');
  expect(where()).toBe('001 4/5');
  press('1');
  expect(where()).toBe('000 4/4');
  dispatch(stepBack);
  expect([where(), selectMotion(now()).move.paired]).toEqual(['011 3/4', true]);
  dispatch(reset);
  expect(where()).toBe('111 0/4');
});

test('slowing down from a speed with no motion begins the next motion at once', () => {
  dispatch(setSpeed, 9);
  dispatch(play);
  dispatch(setSpeed, 3);
  expect([where(), now().playback.is, selectPlaying(now())]).toEqual(['010 2/5', 'moving', true]);
});

test('Show me how stops running when less motion is asked for while it is open', () => {
  dispatch(showNextMove);
  dispatch(setReducedMotion, true);
  expect(now().showing).toMatchObject({ running: false });
});
