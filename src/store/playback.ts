import { undoing } from '../core/move';
import { cursorAfter } from '../run/list';
import { isFinished, restarted, withCursor, type Run } from '../run/run';
import { FASTEST_ANIMATED_PACE } from '../saved/settings';
import { atRest, continueRun, replaceRun } from './runs';
import {
  paceAt,
  selectCounting,
  selectList,
  selectMade,
  selectMode,
  selectMotion,
  selectNext,
  selectPlaying,
  selectRun,
  selectTempo,
} from './selectors';
import { RESTING, type Motion, type State, type Tempo } from './state';

function animates(state: State, tempo: Tempo | null): boolean {
  return !state.reducedMotion && paceAt(state, tempo) >= FASTEST_ANIMATED_PACE;
}

/** The state has changed already, and the picture follows, where motion is shown at all. */
export function inMotion(state: State, motion: Motion, tempo: Tempo | null = null): State {
  if (!animates(state, tempo)) return atRest(state);
  return { ...state, playback: { is: 'moving', motion, tempo }, feedback: null };
}

/** The run with its cursor so many moves further along the list. */
export function runAfter(state: State, moves: number): Run {
  const run = selectRun(state);
  return withCursor(run, cursorAfter(run, selectCounting(state), selectMade(state) + moves));
}

export function stepForward(state: State, tempo: Tempo | null = null): State {
  const move = selectNext(state);
  if (!move) return atRest(state);
  return inMotion(continueRun(state, runAfter(state, 1)), { move, kind: 'forward' }, tempo);
}

export function stepBack(state: State): State {
  const move = selectList(state).moves[selectMade(state) - 1];
  if (!move) return atRest(state);
  return inMotion(continueRun(state, runAfter(state, -1)), { move: undoing(move), kind: 'back' });
}

export function reset(state: State): State {
  return replaceRun(state, { screen: selectMode(state), run: restarted(selectRun(state)) });
}

/** Begins the next move of play, or stops when there is none or no tempo. */
function playOn(state: State, tempo: Tempo | null): State {
  if (tempo === null || isFinished(selectRun(state))) return { ...state, playback: RESTING };
  if (animates(state, tempo)) return stepForward(state, tempo);
  return { ...state, playback: { is: 'ticking', tempo }, feedback: null };
}

/** Resumes the motion in hand, if there is one. From the finish it starts again. */
export function play(state: State, tempo: Tempo = 'chosen'): State {
  const motion = selectMotion(state);
  if (motion && animates(state, tempo)) return inMotion(state, motion, tempo);
  return playOn(isFinished(selectRun(state)) ? reset(state) : state, tempo);
}

/** Holds whatever is going by itself. */
export function pause(state: State): State {
  const { playback } = state;
  if ('running' in playback) return { ...state, playback: { ...playback, running: false } };
  if (playback.is === 'ticking') return { ...state, playback: RESTING };
  if (playback.is !== 'moving') return state;
  // Only Watch has a Play that could finish a held move.
  const canResume = state.screen.is === 'watch';
  return { ...state, playback: canResume ? { is: 'held', motion: playback.motion } : RESTING };
}

export function togglePlay(state: State): State {
  return selectPlaying(state) ? pause(state) : play(state);
}

/** The clock's word that the motion has run to its end. */
export function land(state: State): State {
  return state.playback.is === 'showing' ? pause(state) : playOn(state, selectTempo(state));
}

/** The clock's word that so many moves are due, at a speed that shows no motion. */
export function advance(state: State, moves: number): State {
  const moved = continueRun(state, runAfter(state, moves));
  return isFinished(selectRun(moved)) ? atRest(moved) : moved;
}

/** Goes on in the way that a new speed, or a new wish for less motion, calls for. */
export function repace(state: State): State {
  const motion = selectMotion(state);
  const tempo = selectTempo(state);
  const suits = motion ? animates(state, tempo) : tempo === null || !animates(state, tempo);
  return suits ? state : playOn(state, tempo);
}
