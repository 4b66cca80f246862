import { cancelFrame, frame, motionValue, type FrameData } from 'framer-motion';
import { advance, land } from '../store/playback';
import { selectDrawnMove, selectPace } from '../store/selectors';
import type { State } from '../store/state';
import { dispatch, store } from '../store/store';

/** How far the drawn move has come, from 0 to 1. It lives outside React, and only here is set. */
export const progress = motionValue(0);

const SHOWING_MS = 14_000;
/** Any faster and not every position can be seen, so several moves make one calmer tick. */
const SHORTEST_TICK_MS = 100;
const SHARED_TICK_MS = 160;
/** A stall longer than this, such as a dialog for printing, is not caught up afterwards. */
const LONGEST_FRAME_MS = 250;

function runMotion(): () => void {
  let last = performance.now();
  // framer-motion's own delta is capped at 40 ms, which would run slow on a slow device.
  function onFrame({ timestamp }: FrameData): void {
    const state = store.getState();
    const { playback } = state;
    const [duration, end] =
      playback.is === 'showing' ? [SHOWING_MS, playback.stretch.to] : [selectPace(state), 1];
    const elapsed = Math.min(Math.max(timestamp - last, 0), LONGEST_FRAME_MS);
    last = timestamp;
    progress.set(Math.min(progress.get() + elapsed / duration, end));
    if (progress.get() === end) dispatch(land);
  }
  frame.update(onFrame, true);
  return () => cancelFrame(onFrame);
}

function runTicks(pace: number): () => void {
  const movesPerTick = pace < SHORTEST_TICK_MS ? Math.ceil(SHARED_TICK_MS / pace) : 1;
  const tick = movesPerTick * pace;
  let last = performance.now();
  const timer = setInterval(() => {
    // A busy device misses ticks, and makes up for them so that the time left stays true.
    const due = Math.max(1, Math.round((performance.now() - last) / tick));
    last += due * tick;
    dispatch(advance, movesPerTick * Math.min(due, Math.ceil(LONGEST_FRAME_MS / tick)));
  }, tick);
  return () => clearInterval(timer);
}

/** What the clock has to do: draw frames, tick at a pace, or nothing at all. */
function selectDuty(state: State): 'frames' | number | null {
  const { playback } = state;
  if (playback.is === 'moving' || (playback.is === 'showing' && playback.running)) return 'frames';
  return playback.is === 'ticking' ? selectPace(state) : null;
}

/** Where the drawn move begins, or null when it simply goes on. */
function startingProgress(state: State, previous: State): number | null {
  const [now, before] = [state.playback, previous.playback];
  if (now.is === 'showing') {
    return before.is === 'showing' && before.stretch === now.stretch ? null : now.stretch.from;
  }
  const [move, held] = [selectDrawnMove(state), selectDrawnMove(previous)];
  if (!move || move === held) return null;
  if (!held || now.is === 'dragging') return 0;
  // A ring that is let go carries on, and a move that is taken back turns round where it is.
  if (before.is === 'dragging' && held.after === move.after) return null;
  return held.after === move.before && held.before === move.after ? 1 - progress.get() : 0;
}

/** Drives playback, and asks for frames only while something moves. */
export function startClock(signal: AbortSignal): void {
  let stop: (() => void) | null = null;
  function take(duty: ReturnType<typeof selectDuty>): void {
    stop?.();
    stop = duty === null ? null : duty === 'frames' ? runMotion() : runTicks(duty);
  }
  const unsubscribe = store.subscribe((state, previous) => {
    const start = startingProgress(state, previous);
    if (start !== null) progress.jump(start);
  });
  for (const end of [unsubscribe, store.subscribe(selectDuty, take), () => take(null)]) {
    signal.addEventListener('abort', end);
  }
}

export function onProgress(listener: () => void): () => void {
  return progress.on('change', listener);
}

/** A finger has the ring, and so chooses the progress. */
export function dragTo(value: number): void {
  if (store.getState().playback.is === 'dragging') progress.set(value);
}
