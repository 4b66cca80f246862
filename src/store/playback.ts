import { regroup } from '../core/counting';
import { undoing, type Move } from '../core/move';
import { cursorAfter } from '../run/list';
import { withCursor, type Run } from '../run/run';
import { FASTEST_HAND_MOTION_MS } from '../saved/settings';
import { beginRun, continueRun } from './runs';
import {
  selectCounting,
  selectFinished,
  selectList,
  selectMade,
  selectMotion,
  selectNext,
  selectPlaying,
  selectRun,
} from './selectors';
import { selectDurations, selectMoveMs } from './speed';
import { RESTING, TICKING, atRest, type Motion, type State } from './state';

/** Whether Play has time for the hand motion of the next move. */
function hasTimeForMotion(state: State): boolean {
  const ms = selectDurations(state)[selectMade(state)] ?? 0;
  return !state.reducedMotion && ms >= FASTEST_HAND_MOTION_MS;
}

/**
 * Starts the hand motion of a move that the state has already made. Under reduced motion there is
 * none.
 */
export function inMotion(state: State, motion: Motion, playing = false): State {
  if (state.reducedMotion) return atRest(state);
  return { ...atRest(state), playback: { is: 'moving', motion, playing } };
}

/** The run with its cursor so many moves further along the list. */
function runAfter(state: State, moves: number): Run {
  const run = selectRun(state);
  return withCursor(run, cursorAfter(run, selectMade(state) + moves));
}

export function stepForward(state: State, playing = false): State {
  const move = selectNext(state);
  if (!move) return atRest(state);
  return inMotion(continueRun(state, runAfter(state, 1)), { move, kind: 'forward' }, playing);
}

export function stepBack(state: State): State {
  const move = selectList(state).moves[selectMade(state) - 1];
  if (!move) return atRest(state);
  return inMotion(continueRun(state, runAfter(state, -1)), { move: undoing(move), kind: 'back' });
}

/** Jumps along the list. A jump that would forget hand moves sets the run aside with them. */
export function jumpTo(state: State, run: Run): State {
  const forgets = run.byHand.length < selectRun(state).byHand.length;
  return forgets ? beginRun(state, run.screen, run) : atRest(continueRun(state, run));
}

export function reset(state: State): State {
  return jumpTo(state, withCursor(selectRun(state), 0));
}

/** Makes Play's next move, or several that are hurried, or stops when there is none. */
function playOn(state: State, moves = 1): State {
  if (selectFinished(state)) return { ...state, playback: RESTING };
  if (hasTimeForMotion(state)) return stepForward(state, true);
  return { ...atRest(continueRun(state, runAfter(state, moves))), playback: TICKING };
}

/** Resumes the motion in hand, if there is one. From the finish it starts again. */
export function play(state: State): State {
  const motion = selectMotion(state);
  if (motion) return inMotion(state, motion, true);
  return playOn(selectFinished(state) ? reset(state) : state);
}

/** Stops Play, in the middle of a move if need be. */
export function pause(state: State): State {
  const motion = selectMotion(state);
  if (!selectPlaying(state)) return state;
  return { ...state, playback: motion ? { is: 'held', motion } : RESTING };
}

export function togglePlay(state: State): State {
  return selectPlaying(state) ? pause(state) : play(state);
}

/** The clock calls this when a hand motion ends. During Play it begins the next move. */
export function land(state: State): State {
  return selectPlaying(state) ? playOn(state) : { ...state, playback: RESTING };
}

/** Has the picture glide through moves that have already been made, in at most so long. */
export function glideThrough(state: State, singles: readonly Move[], mostMs: number): State {
  const { moves } = regroup(singles, selectCounting(state));
  const moveMs = Math.min(FASTEST_HAND_MOTION_MS, mostMs / moves.length);
  if (state.reducedMotion || moves.length === 0) return atRest(state);
  return { ...atRest(state), playback: { is: 'gliding', moves, at: 0, moveMs } };
}

/** The clock calls this when so many moves are due, at a speed with no time for the hand motion. */
export function tick(state: State, moves: number): State {
  const { playback } = state;
  if (playback.is === 'gliding') {
    const at = playback.at + moves;
    return { ...state, playback: at < playback.moves.length ? { ...playback, at } : RESTING };
  }
  // However late the tick, it stops short of a slower move, so that no big ring is skipped.
  const ahead = selectDurations(state).slice(selectMade(state));
  const presentMs = selectMoveMs(state);
  const slower = ahead.findIndex((ms) => ms > presentMs);
  return playOn(state, slower < 0 ? moves : Math.min(moves, Math.max(1, slower)));
}

/**
 * Switches between gliding and the hand motion, after the speed or the wish for less motion has
 * changed.
 */
export function respeed(state: State): State {
  const { playback, reducedMotion } = state;
  if (playback.is === 'ticking') return hasTimeForMotion(state) ? playOn(state) : state;
  if (!reducedMotion) return state;
  return { ...state, playback: selectPlaying(state) ? TICKING : RESTING };
}
