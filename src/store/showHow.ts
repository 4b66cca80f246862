// Show me how: one move close up, or the moves of a step.

import type { Move } from '../core/move';
import type { Call } from '../core/solver';
import { selectNext, selectPosition } from './selectors';
import { atRest, type ShowHow, type State, type Stretch } from './state';

function change(state: State, changes: Partial<ShowHow>): State {
  return state.showing ? { ...state, showing: { ...state.showing, ...changes } } : state;
}

/** Goes to one of the step's moves and plays it. */
export function showMove(state: State, at: number, changes: Partial<ShowHow> = {}): State {
  if (!state.showing?.moves[at]) return state;
  const running = !state.reducedMotion;
  const stretch = { from: 0, to: running ? 1 : 0 };
  return change(state, { at, stretch, running, playsAll: false, ...changes });
}

export function showMoves(state: State, moves: readonly Move[], call: Call | null = null): State {
  const still = { at: 0, playsAll: false, running: false, stretch: { from: 0, to: 0 } };
  return showMove({ ...atRest(state), showing: { call, moves, isClose: !call, ...still } }, 0);
}

export function showNextMove(state: State): State {
  const move = selectNext(state);
  return move ? showMoves(state, [move]) : state;
}

export function lookClosely(state: State): State {
  return showMove(state, state.showing?.at ?? 0, { isClose: true });
}

export function pauseShown(state: State): State {
  return change(state, { running: false, playsAll: false });
}

/** Closes a close-up of one move and returns to the step's moves, or else closes Show me how. */
export function stopShowing(state: State): State {
  const { showing } = state;
  const isWithin = showing?.call && showing.isClose;
  return isWithin ? pauseShown(showMove(state, showing.at, { isClose: false })) : atRest(state);
}

/** Plays a stretch of the move that is being shown, or under reduced motion cuts to its end. */
export function showStretch(state: State, { from, to }: Stretch): State {
  const running = !state.reducedMotion;
  return change(state, { stretch: { from: running ? from : to, to }, running });
}

/** The index of the first of the step's moves that has not been confirmed. */
export function selectUnconfirmed(state: State): number {
  return state.showing?.moves.findIndex(({ before }) => before === selectPosition(state)) ?? 0;
}

/** The clock calls this at the end of a stretch. Play confirms no move, so it ends where it should go on. */
export function landShown(state: State): State {
  const { showing } = state;
  if (!showing?.playsAll) return pauseShown(state);
  return showing.at + 1 < showing.moves.length
    ? showMove(state, showing.at + 1, { playsAll: true })
    : pauseShown(showMove(state, selectUnconfirmed(state)));
}
