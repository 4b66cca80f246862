import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { dragTo, progressOf, startClock } from '../../src/browser/clock';
import { takeShortcut } from '../../src/store/game/shortcuts';
import { beginDrag, dropRing } from '../../src/store/moves';
import { pressRing } from '../../src/store/navigation';
import { play, stepBack, stepForward } from '../../src/store/playback';
import { changeSettings } from '../../src/store/preferences';
import { showNextMove, showStretch } from '../../src/store/showHow';
import { selectDrawnMove } from '../../src/store/selectors';
import { dispatch } from '../../src/store/store';
import { arrive, now, where } from '../store/driver';

// The frames are made by hand, so that no test waits on real time.
const waiting = vi.hoisted(() => new Set());
vi.mock('framer-motion', async (original) => ({
  ...(await original()),
  frame: { update: (onFrame) => waiting.add(onFrame) },
  cancelFrame: (onFrame) => waiting.delete(onFrame),
}));

const progress = () => progressOf(selectDrawnMove(now()));

function pass(milliseconds) {
  for (let passed = 0; passed < milliseconds; passed += 10) {
    vi.advanceTimersByTime(10);
    for (const onFrame of waiting) onFrame({ timestamp: performance.now() });
  }
}

let running;
beforeEach(() => {
  vi.useFakeTimers();
  arrive();
  running = new AbortController();
  startClock(running.signal);
});
afterEach(() => {
  running.abort();
  vi.useRealTimers();
});

test.each([400, 1200, 4000])(
  'at %i ms a move, a move takes that long, and then asks for no frames',
  (speed) => {
    dispatch(changeSettings, { speed });
    dispatch(stepForward);
    pass(speed / 2);
    expect(progress().get()).toBeCloseTo(0.5);
    pass(speed / 2 + 10);
    expect([now().playback.is, waiting.size]).toEqual(['resting', 0]);
  },
);

test.each([
  [100, 33],
  [40, 81],
])('at %i ms a move, Play has begun %i moves after 3.2 seconds', (speed, moves) => {
  dispatch(changeSettings, { speed, auto: false });
  dispatch(play);
  pass(3200);
  expect(where()).toContain(` ${moves}/341`);
});

test.each(['?rings=9', '?rings=9&start=off'])(
  'under Auto the clock plays %s in 40 to 60 s',
  (query) => {
    arrive(query);
    dispatch(play);
    pass(40_000);
    expect(where()).not.toContain('341/341');
    pass(19_000);
    expect([where().slice(10), now().playback.is, waiting.size]).toEqual(['341/341', 'resting', 0]);
  },
);

test('a move that has landed keeps its progress when Play begins the next', () => {
  dispatch(play);
  const first = progress();
  while (progress() === first) pass(10);
  expect([first.get(), progress().get()]).toEqual([1, 0]);
});

test('a step back in mid-move turns round where it is, and another step starts afresh', () => {
  dispatch(stepForward);
  pass(300);
  dispatch(stepBack);
  expect(progress().get()).toBeCloseTo(0.75);
  dispatch(stepForward);
  dispatch(stepForward);
  expect(progress().get()).toBe(0);
});

test.each([
  [true, 0.7],
  [false, 0.3],
])('a ring that is let go carries on from the finger; made: %s', (made, resumesAt) => {
  dispatch(beginDrag, 1);
  dragTo(0.7);
  dispatch(made ? pressRing : dropRing, 1);
  expect(progress().get()).toBeCloseTo(resumesAt);
});

test('Show me how plays a stretch and holds at its end', () => {
  dispatch(showNextMove);
  dispatch(showStretch, { from: 0.2, to: 0.3 });
  expect(progress().get()).toBe(0.2);
  pass(5000);
  expect([progress().get(), now().showing.running, waiting.size]).toEqual([0.3, false, 0]);
});

test.each([3, 8])('a shortcut of %i rings is drawn in under two seconds', (rings) => {
  arrive('?mode=try&rings=9');
  dispatch(takeShortcut, rings);
  pass(1000);
  expect(now().playback.is).toBe('gliding');
  pass(1000);
  expect([now().playback.is, waiting.size]).toEqual(['resting', 0]);
});
