import type { Move } from '../core/move';
import type { Call } from '../core/solver';
import { rerouted, withHint } from '../run/run';
import { selectAdvice } from './game/shortcuts';
import { selectStep } from './guide/guide';
import { pause, showMove } from './playback';
import { continueRun } from './runs';
import { selectFinished, selectNext, selectRun } from './selectors';
import { atRest, type State, type Stretch } from './state';

/**
 * Before a hint: a game records that it had help, and a replay drops its detour for the shortest
 * way.
 */
function helped(state: State): State {
  const run = selectRun(state);
  if (run.screen === 'game') return atRest(continueRun(state, withHint(run)));
  return atRest(run.cursor < run.route.detour.length ? continueRun(state, rerouted(run)) : state);
}

export function showMoves(state: State, moves: readonly Move[], call: Call | null = null): State {
  const still = { at: 0, playsAll: false, running: false, stretch: { from: 0, to: 0 } };
  return showMove(
    { ...atRest(state), playback: { is: 'showing', call, moves, isClose: !call, ...still } },
    0,
  );
}

/** Shows the next move close up, or the moves of a step that has many. */
export function showHow(state: State): State {
  if (selectFinished(state)) return state;
  const next = helped(state);
  const step = state.screen === 'guide' ? selectStep(next) : null;
  const move = selectNext(next);
  if (step?.call) return showMoves(next, step.moves, step.call);
  return move ? showMoves(next, [move]) : state;
}

export function pageShown(state: State, by: 1 | -1): State {
  return state.playback.is === 'showing' ? showMove(state, state.playback.at + by) : state;
}

export function lookClosely(state: State): State {
  const { playback } = state;
  return playback.is === 'showing' ? showMove(state, playback.at, { isClose: true }) : state;
}

/** Closes a close-up of one move and returns to the step's moves, or else closes Show me how. */
export function stopShowing(state: State): State {
  const { playback } = state;
  if (playback.is !== 'showing') return state;
  const isWithin = playback.call && playback.isClose;
  return isWithin ? pause(showMove(state, playback.at, { isClose: false })) : atRest(state);
}

/** Plays a stretch of the move that is being shown, or under reduced motion cuts to its end. */
export function showStretch(state: State, { from, to }: Stretch): State {
  const { playback, reducedMotion } = state;
  if (playback.is !== 'showing') return state;
  const stretch = { from: reducedMotion ? to : from, to };
  return { ...state, playback: { ...playback, stretch, running: !reducedMotion } };
}

/** Whether a hint is showing, and is for a move. */
export function selectHintsMove(state: State): boolean {
  return state.feedback?.kind === 'hint' && selectAdvice(state) === null;
}

/** The first press says which move and why, and the second shows how. */
export function hint(state: State): State {
  if (selectFinished(state)) return state;
  return selectHintsMove(state) ? showHow(state) : { ...helped(state), feedback: { kind: 'hint' } };
}

/** Goes close to the post that is in the way of a refused ring, or comes back from it. */
export function toggleObstacle(state: State): State {
  const { feedback } = state;
  if (feedback?.kind !== 'refusal') return state;
  return { ...state, feedback: { ...feedback, closeUp: !feedback.closeUp } };
}
