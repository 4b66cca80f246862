import { cancelFrame, frame, motionValue, type FrameData } from 'framer-motion';
import { FASTEST_ANIMATED_SPEED } from '../saved/settings';
import { countSecond, noteTime } from '../store/game';
import { land, tick } from '../store/playback';
import { selectSpeed } from '../store/pace';
import { selectDrawnMove } from '../store/selectors';
import type { State } from '../store/state';
import { dispatch, store } from '../store/store';

/** How far the drawn move has come, from 0 to 1. It lives outside React, and only here is set. */
export const progress = motionValue(0);

/** Any faster and not every position can be seen, so several moves make one calmer tick. */
const SHORTEST_TICK_MS = 50;
const SHARED_TICK_MS = 160;
/** A stall longer than this, such as a dialog for printing, is not caught up afterwards. */
const LONGEST_FRAME_MS = 250;

function runMotion(): () => void {
  let last = performance.now();
  // framer-motion's own delta is capped at 40 ms, which would run slow on a slow device.
  function onFrame({ timestamp }: FrameData): void {
    const state = store.getState();
    const { playback } = state;
    const [duration, end] = [
      selectSpeed(state),
      playback.is === 'showing' ? playback.stretch.to : 1,
    ];
    const elapsed = Math.min(Math.max(timestamp - last, 0), LONGEST_FRAME_MS);
    last = timestamp;
    progress.set(Math.min(progress.get() + elapsed / duration, end));
    if (progress.get() === end) dispatch(land);
  }
  frame.update(onFrame, true);
  return () => cancelFrame(onFrame);
}

function runTicks(speed: number): () => void {
  const movesPerTick = speed < SHORTEST_TICK_MS ? Math.ceil(SHARED_TICK_MS / speed) : 1;
  const interval = movesPerTick * speed;
  let last = performance.now();
  const timer = setInterval(() => {
    // A busy device misses ticks, and makes up for them so that the time left stays true.
    const due = Math.max(1, Math.round((performance.now() - last) / interval));
    last += due * interval;
    dispatch(tick, movesPerTick * Math.min(due, Math.ceil(LONGEST_FRAME_MS / interval)));
  }, interval);
  return () => clearInterval(timer);
}

/** What the clock has to do: draw frames, tick at a speed, or nothing at all. */
function selectTask(state: State): 'frames' | number | null {
  const { playback } = state;
  if (playback.is === 'showing') return playback.running ? 'frames' : null;
  if (playback.is === 'moving') return 'frames';
  if (playback.is !== 'ticking' && playback.is !== 'rushing') return null;
  const speed = selectSpeed(state);
  return playback.is === 'rushing' && speed >= FASTEST_ANIMATED_SPEED ? 'frames' : speed;
}

/** Where the drawn move begins, or null when it simply goes on. */
function startingProgress(state: State, previous: State): number | null {
  const [now, before] = [state.playback, previous.playback];
  if (now.is === 'showing') {
    return before.is === 'showing' && before.stretch === now.stretch ? null : now.stretch.from;
  }
  const [move, held] = [selectDrawnMove(state), selectDrawnMove(previous)];

  if (!move || move === held) return null;
  if (!held || now.is === 'dragging' || now.is === 'rushing') return 0;
  // A ring that is let go carries on, and a move that is taken back turns round where it is.
  if (before.is === 'dragging' && held.after === move.after) return null;
  return held.after === move.before && held.before === move.after ? 1 - progress.get() : 0;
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
    if (start !== null) progress.jump(start);
  });
  for (const end of [unsubscribe, store.subscribe(selectTask, take), () => take(null)]) {
    signal.addEventListener('abort', end);
  }
}

export function runStopwatch(signal: AbortSignal): void {
  const timer = setInterval(() => dispatch(countSecond), 1000);
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    dispatch(noteTime);
  });
}

export function onProgress(listener: () => void): () => void {
  return progress.on('change', listener);
}

/** A finger has the ring, and so chooses the progress. */
export function dragTo(value: number): void {
  if (store.getState().playback.is === 'dragging') progress.set(value);
}
