// How long each move takes.

import { weakMapMemoize } from 'reselect';
import { FULL_MOVE_MS } from '../core/auto';
import { outlineOf, type Outline } from '../run/outline';
import { FASTEST_HAND_MOTION_MS, FASTEST_MOVE_MS } from '../saved/settings';
import { selectMade, selectPlaying, selectRun } from './selectors';
import type { State } from './state';

/** On the screens that have no Speed to choose. */
const HAND_MOVE_MS = 700;
const SHOWN_MOVE_MS = 2400;
const CLOSE_MOVE_MS = 14_000;

/** Until the person chooses, it is on for whoever has not asked for less motion. */
export function selectAuto({ settings, reducedMotion }: State): boolean {
  return settings.auto ?? !reducedMotion;
}

export function selectOutline(state: State): Outline {
  return outlineOf(selectRun(state));
}

/** Speed scales Auto, so that faster is always faster. */
const scaled = weakMapMemoize(({ durations }: Outline, auto: boolean, speed: number): number[] =>
  durations.map((ms) => (auto ? Math.max(FASTEST_MOVE_MS, (ms * speed) / FULL_MOVE_MS) : speed)),
);

/** The milliseconds that Play gives to each move of the list. */
export function selectDurations(state: State): readonly number[] {
  return scaled(selectOutline(state), selectAuto(state), state.settings.speed);
}

/** The milliseconds for the present move. */
export function selectMoveMs(state: State): number {
  const { playback, showing, screen, settings } = state;
  if (showing) return showing.isClose ? CLOSE_MOVE_MS : SHOWN_MOVE_MS;
  if (playback.is === 'gliding') return playback.moveMs;
  if (screen.name !== 'watch') return HAND_MOVE_MS;
  if (selectPlaying(state)) return selectDurations(state)[selectMade(state) - 1] ?? FULL_MOVE_MS;
  return settings.speed;
}

/** Play is too fast for any one move to be read, so nothing should flash to mark it. */
export function selectHurrying(state: State): boolean {
  return selectPlaying(state) && selectMoveMs(state) < FASTEST_HAND_MOTION_MS;
}

/** How many times faster than the usual speed Play is going. */
export function selectFastForward(state: State): number {
  return selectPlaying(state) ? Math.round(FULL_MOVE_MS / selectMoveMs(state)) : 1;
}
