import { undoing } from '../core/move';
import { atRest, begin, inMotion, jumpTo } from './jump';
import { listOf } from './list';
import { isFinished, restarted, withCursor, type Run } from './run';
import { selectCounting, selectList, selectMade, selectNext } from './selectors';
import { PACES } from './settings';
import { changeSettings } from './setup';
import type { State } from './state';

/** The run with its cursor after so many moves of the list, in the present counting. */
function runAt(state: State, run: Run, made: number): Run {
  const { bounds } = listOf(run, selectCounting(state));
  return withCursor(run, bounds[Math.max(0, made)] ?? run.route.singles.length);
}

export function stepForward(state: State): State {
  const move = selectNext(state);
  if (!move) return { ...state, playing: false, phase: 'rest' };
  const run = runAt(state, state.run, selectMade(state) + 1);
  return inMotion(state, run, { move, kind: 'forward', demonstrated: false });
}

export function stepBack(state: State): State {
  const made = selectMade(state);
  const move = selectList(state).moves[made - 1];
  if (!move) return atRest(state);
  const run = runAt(state, state.run, made - 1);
  return inMotion(state, run, { move: undoing(move), kind: 'back', demonstrated: false });
}

export function seek(state: State, made: number): State {
  const run = runAt(state, state.scrubbed ?? state.run, made);
  return jumpTo(state, { ...run, helped: run.helped || state.run.helped });
}

export function goToEnd(state: State): State {
  return seek(state, Infinity);
}

export function reset(state: State): State {
  return begin(state, restarted(state.run));
}

export function holdScrubber(state: State): State {
  return { ...pause(state), scrubbed: state.run };
}

export function releaseScrubber(state: State): State {
  return state.scrubbed ? { ...state, scrubbed: null } : state;
}

/** Resumes the motion in hand, if any; `settle` begins each move after it. */
export function play(state: State): State {
  if (state.motion?.demonstrated) return play(atRest(state));
  const from = isFinished(state.run) && state.phase === 'rest' ? reset(state) : state;
  const phase = from.phase === 'held' ? 'moving' : from.phase;
  return { ...from, playing: true, phase, feedback: null, scrubbed: null };
}

export function pause(state: State): State {
  return { ...state, playing: false, phase: state.phase === 'moving' ? 'held' : state.phase };
}

export function togglePlay(state: State): State {
  return state.playing ? pause(state) : play(state);
}

/** The clock's word that the motion has run to its end. */
export function land(state: State): State {
  return { ...state, phase: state.motion?.demonstrated ? 'held' : 'rest' };
}

/** The clock's word that so many moves are due, at a speed that shows no motion. */
export function advance(state: State, moves: number): State {
  const run = runAt(state, state.run, selectMade(state) + moves);
  return { ...state, run, motion: null, phase: 'rest' };
}

export function setSpeed(state: State, speed: number): State {
  const pace = PACES[speed];
  return pace ? changeSettings(state, { pace }) : state;
}

export function nudgeSpeed(state: State, by: number): State {
  return setSpeed(state, PACES.indexOf(state.settings.pace) + by);
}

/** Seeks to a point counted in single moves, such as the beginning or the end of a call. */
export function seekSingle(state: State, cursor: number): State {
  return jumpTo(state, withCursor(state.run, Math.min(cursor, state.run.route.singles.length)));
}
