import { undoing } from '../core/move';
import { cursorAfter } from '../run/list';
import { restarted, withCursor, type Run } from '../run/run';
import { FASTEST_HAND_MOTION_MS } from '../saved/settings';
import { beginRun, continueRun } from './runs';
import {
  selectFinished,
  selectList,
  selectMade,
  selectMotion,
  selectNext,
  selectPlaying,
  selectPosition,
  selectRun,
  selectScreen,
} from './selectors';
import { selectDurations, selectMoveMs } from './speed';
import { RESTING, TICKING, atRest, type ShowHow, type Motion, type State } from './state';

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

/** Jumps along Watch's list. A jump that would forget hand moves sets the run aside with them. */
export function jumpTo(state: State, run: Run): State {
  const forgets = run.byHand.length < state.open.watch.byHand.length;
  return forgets ? beginRun(state, 'watch', run) : atRest(continueRun(state, run));
}

export function reset(state: State): State {
  const run = selectRun(state);
  return run.screen === 'game'
    ? beginRun(state, 'game', restarted(run))
    : jumpTo(state, withCursor(run, 0));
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

/** Stops Play, a shortcut or Show me how where it is. */
export function pause(state: State): State {
  const { playback } = state;
  if (playback.is === 'showing')
    return { ...state, playback: { ...playback, running: false, playsAll: false } };
  if (playback.is === 'ticking' || playback.is === 'rushing')
    return { ...state, playback: RESTING };
  if (playback.is !== 'moving') return state;
  // Only Watch has a Play button to finish a paused move, so elsewhere the move is completed at
  // once.
  const canResume = selectScreen(state).ahead === 'played';
  return { ...state, playback: canResume ? { is: 'held', motion: playback.motion } : RESTING };
}

export function togglePlay(state: State): State {
  return selectPlaying(state) ? pause(state) : play(state);
}

/** In Show me how, goes to one of the step's moves and plays it. */
export function showMove(state: State, at: number, change: Partial<ShowHow> = {}): State {
  const { playback, reducedMotion } = state;
  if (playback.is !== 'showing' || !playback.moves[at]) return state;
  const running = !reducedMotion;
  const stretch = { from: 0, to: running ? 1 : 0 };
  return { ...state, playback: { ...playback, at, stretch, running, playsAll: false, ...change } };
}

/** In Show me how, the index of the first of the step's moves that has not been confirmed. */
export function selectUnconfirmed(state: State): number {
  const { playback } = state;
  const moves = playback.is === 'showing' ? playback.moves : [];
  return moves.findIndex(({ before }) => before === selectPosition(state));
}

/** The clock calls this when a hand motion ends. During Play it begins the next move. */
export function land(state: State): State {
  const { playback } = state;
  if (playback.is !== 'showing') {
    return selectPlaying(state) ? playOn(state) : { ...state, playback: RESTING };
  }
  if (!playback.playsAll) return pause(state);
  // Play it all confirms no move, so at its end it returns to the first one that is still to be
  // made.
  return playback.at + 1 < playback.moves.length
    ? showMove(state, playback.at + 1, { playsAll: true })
    : pause(showMove(state, selectUnconfirmed(state)));
}

/** The clock calls this when so many moves are due, at a speed with no time for the hand motion. */
export function tick(state: State, moves: number): State {
  const { playback } = state;
  if (playback.is === 'rushing') {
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
  if (selectMotion(state)) return { ...state, playback: selectPlaying(state) ? TICKING : RESTING };
  return pause(state);
}
