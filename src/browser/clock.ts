import { cancelFrame, frame, motionValue, type FrameData } from 'framer-motion';
import { advance, land, pause } from '../store/playback';
import type { State } from '../store/state';
import { act, store } from '../store/store';

/** How far the motion in hand has come, from 0 to 1. It lives outside React, and only here is set. */
export const progress = motionValue(0);

const DEMONSTRATION_MS = 8000;
/** Without motion, faster play makes several moves a tick rather than redrawing more often. */
const SHORTEST_TICK_MS = 90;
/** A stall longer than this, such as a dialog for printing, is not caught up afterwards. */
const LONGEST_FRAME_MS = 250;

function runMotion(): () => void {
  let last = performance.now();
  // framer-motion's own delta is capped at 40 ms, which would run slow on a slow device.
  function onFrame({ timestamp }: FrameData): void {
    const { motion, settings } = store.getState();
    const elapsed = Math.min(Math.max(timestamp - last, 0), LONGEST_FRAME_MS);
    last = timestamp;
    const duration = motion?.demonstrated ? DEMONSTRATION_MS : settings.pace;
    progress.set(Math.min(progress.get() + elapsed / duration, 1));
    if (progress.get() === 1) act(land);
  }
  frame.update(onFrame, true);
  return () => cancelFrame(onFrame);
}

function runTicks(pace: number): () => void {
  const movesPerTick = Math.ceil(SHORTEST_TICK_MS / pace);
  const tick = movesPerTick * pace;
  let last = performance.now();
  const timer = setInterval(() => {
    // A busy device misses ticks, and makes up for them so that the time left stays true.
    const due = Math.max(1, Math.round((performance.now() - last) / tick));
    last += due * tick;
    act(advance, movesPerTick * Math.min(due, Math.ceil(LONGEST_FRAME_MS / tick)));
  }, tick);
  return () => clearInterval(timer);
}

/** What the clock has to do: draw frames, tick at a pace, or nothing at all. */
function dutyOf({ phase, playing, settings }: State): 'frames' | number | null {
  if (phase === 'moving') return 'frames';
  return playing ? settings.pace : null;
}

/** A step that takes back the motion in hand turns round where it is. */
function startingProgress({ motion }: State, previous: State): number {
  const held = previous.phase === 'rest' ? null : previous.motion?.move;
  const turnsRound = held?.after === motion?.move.before && held?.before === motion?.move.after;
  return turnsRound ? 1 - progress.get() : 0;
}

/** Drives playback, and asks for frames only while something moves. */
export function startClock(): () => void {
  let stop: (() => void) | null = null;
  const unsubscribe = store.subscribe((state, previous) => {
    if (state.motion && state.motion !== previous.motion && state.phase !== 'rest') {
      progress.jump(startingProgress(state, previous));
    }
    const duty = dutyOf(state);
    if (duty === dutyOf(previous)) return;
    stop?.();
    stop = duty === null ? null : duty === 'frames' ? runMotion() : runTicks(duty);
  });
  return () => {
    unsubscribe();
    stop?.();
  };
}

export function onProgress(listener: () => void): () => void {
  return progress.on('change', listener);
}

/** Stops the motion in hand at a chosen point. */
export function holdProgressAt(value: number): void {
  act(pause);
  progress.jump(value);
}
