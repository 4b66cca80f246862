import { cancelFrame, frame, motionValue, type FrameData, type MotionValue } from 'framer-motion';
import { weakMapMemoize } from 'reselect';
import type { Move } from '../core/move';
import { FASTEST_HAND_MOTION_MS } from '../saved/settings';
import { countSecond } from '../store/game/game';
import { land, tick } from '../store/playback';
import { selectDrawnMove, selectRun } from '../store/selectors';
import { landShown } from '../store/showHow';
import { selectMoveMs } from '../store/speed';
import type { State } from '../store/state';
import { dispatch, store } from '../store/store';

/**
 * How far a move has come, from 0 to 1. It lives outside React, and only here is set. Each move has
 * its own, because the toy hears of the next move a moment after the clock has begun it.
 */
export const progressOf: (move: Move | null) => MotionValue<number> = weakMapMemoize(() =>
  motionValue(0),
);

/** Quicker moves share a tick, which spares React a render in every frame. */
const SHORTEST_TICK_MS = 60;
/** A stall longer than this, such as a dialog for printing, is not caught up afterwards. */
const LONGEST_FRAME_MS = 250;

function runMotion(): () => void {
  let last = performance.now();
  // framer-motion's own delta is capped at 40 ms, which would run slow on a slow device.
  function onFrame({ timestamp }: FrameData): void {
    const state = store.getState();
    const end = state.showing?.stretch.to ?? 1;
    const elapsed = Math.min(Math.max(timestamp - last, 0), LONGEST_FRAME_MS);
    last = timestamp;
    const progress = progressOf(selectDrawnMove(state));
    // A Step, or a move that is under way as Speed goes up, is not hurried into a jump.
    const moveMs = Math.max(selectMoveMs(state), FASTEST_HAND_MOTION_MS);
    progress.set(Math.min(progress.get() + elapsed / moveMs, end));
    if (progress.get() === end) dispatch(state.showing ? landShown : land);
  }
  frame.update(onFrame, true);
  return () => cancelFrame(onFrame);
}

function runTicks(moveMs: number): () => void {
  const movesPerTick = Math.ceil(SHORTEST_TICK_MS / moveMs);
  const interval = movesPerTick * moveMs;
  let last = performance.now();
  const timer = setInterval(() => {
    // A busy device misses ticks. It makes up for them, so that a solve takes the same time
    // everywhere.
    const due = Math.max(1, Math.round((performance.now() - last) / interval));
    last += due * interval;
    dispatch(tick, movesPerTick * Math.min(due, Math.ceil(LONGEST_FRAME_MS / interval)));
  }, interval);
  return () => clearInterval(timer);
}

/** What the clock has to do: draw frames, tick every so many milliseconds, or nothing at all. */
function selectTask(state: State): 'frames' | number | null {
  const { playback, showing } = state;
  if (showing) return showing.running ? 'frames' : null;
  if (playback.is === 'moving') return 'frames';
  return playback.is === 'ticking' || playback.is === 'gliding' ? selectMoveMs(state) : null;
}

/**
 * The progress at which a newly drawn move starts, or null if the progress should be left alone.
 */
function startingProgress(state: State, previous: State): number | null {
  const now = state.playback;
  const before = previous.playback;
  const stretch = state.showing?.stretch;
  if (stretch) return stretch === previous.showing?.stretch ? null : stretch.from;
  const move = selectDrawnMove(state);
  const held = selectDrawnMove(previous);

  if (!move || move === held) return null;
  if (!held || now.is === 'dragging') return 0;
  const reached = progressOf(held).get();
  // A ring that is let go carries on, and a move that is taken back turns round where it is.
  if (before.is === 'dragging' && held.after === move.after) return reached;
  return held.after === move.before && held.before === move.after ? 1 - reached : 0;
}

/** Drives playback, and asks for frames only while something moves. */
export function startClock(signal: AbortSignal): void {
  let stop: (() => void) | null = null;
  function take(task: ReturnType<typeof selectTask>): void {
    stop?.();
    stop = task === null ? null : task === 'frames' ? runMotion() : runTicks(task);
  }
  const unsubscribe = store.subscribe((state, previous) => {
    const start = startingProgress(state, previous);
    if (start !== null) progressOf(selectDrawnMove(state)).jump(start);
  });
  for (const end of [unsubscribe, store.subscribe(selectTask, take), () => take(null)]) {
    signal.addEventListener('abort', end);
  }
}

export function runStopwatch(signal: AbortSignal): void {
  let timer: ReturnType<typeof setInterval> | undefined;
  function restart(): void {
    clearInterval(timer);
    if (!signal.aborted) timer = setInterval(() => dispatch(countSecond), 1000);
  }
  // A second that another window has just counted is not counted again.
  const unsubscribe = store.subscribe((state) => selectRun(state).seconds, restart);
  for (const end of [unsubscribe, restart]) signal.addEventListener('abort', end);
  restart();
}

/** While a ring is being dragged, the finger sets the progress in place of the clock. */
export function dragTo(value: number): void {
  const state = store.getState();
  if (state.playback.is === 'dragging') progressOf(selectDrawnMove(state)).set(value);
}
