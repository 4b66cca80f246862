// Moves that a person makes by hand.

import { distance } from '../core/gray';
import { moveBetween, moveOfRing, movesOfRings, undoing } from '../core/move';
import { refusalOf } from '../core/rule';
import { MAX_RUN_MOVES, restartedHere, withHandMoves, type Run } from '../run/run';
import { inMotion } from './playback';
import { beginRun, continueRun } from './runs';
import { selectPosition, selectRun } from './selectors';
import { atRest, notify, type State } from './state';

/** A player who has gone this many moves away from the goal is told so. */
const WRONG_WAY_MOVES = 3;

function isGoingAstray({ route: { start, goal, detour }, cursor }: Run): boolean {
  const last = detour[cursor - 1];
  if (!last) return false;
  const limit = distance(last.after, goal) - WRONG_WAY_MOVES;
  return (
    distance(start, goal) <= limit || detour.some(({ after }) => distance(after, goal) <= limit)
  );
}

/** Makes legal single moves as one motion. */
export function moveByHand(state: State, rings: readonly number[]): State {
  const before = selectPosition(state);
  const moves = movesOfRings(before, rings);
  const move = moveBetween(before, moves.at(-1)?.after ?? before);
  const moving = inMotion(state, { move, kind: 'byHand' });
  return afterHandMoves(moving, withHandMoves(selectRun(state), moves));
}

/** Stores a run that was moved by hand, and adds the message for a wrong way. */
export function afterHandMoves(moving: State, run: Run): State {
  if (run.cursor > MAX_RUN_MOVES) {
    return notify(beginRun(moving, run.screen, restartedHere(run)), { kind: 'runLimit' });
  }
  const moved = continueRun(moving, run);
  return isGoingAstray(run) ? { ...moved, feedback: { kind: 'wrongWay' } } : moved;
}

/** Moves a ring, or says why it cannot move. */
export function moveRing(state: State, ring: number): State {
  const refusal = refusalOf(selectPosition(state), ring);
  if (refusal) return { ...atRest(state), feedback: { kind: 'refusal', refusal } };
  return moveByHand(state, [ring]);
}

/** Takes hold of a ring that can move. */
export function beginDrag(state: State, ring: number): State {
  const position = selectPosition(state);
  if (refusalOf(position, ring)) return state;
  return { ...atRest(state), playback: { is: 'dragging', move: moveOfRing(position, ring) } };
}

/** A dragged ring was let go too early, so it goes back the way that it came. */
export function dropRing(state: State): State {
  if (state.playback.is !== 'dragging') return state;
  return inMotion(state, { move: undoing(state.playback.move), kind: 'back' });
}

/** Goes close to the post that is in the way of a refused ring, or comes back from it. */
export function toggleObstacle(state: State): State {
  const { feedback } = state;
  if (feedback?.kind !== 'refusal') return state;
  return { ...state, feedback: { ...feedback, looksClosely: !feedback.looksClosely } };
}
