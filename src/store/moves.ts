import { pairFrom } from '../core/counting';
import { distance } from '../core/gray';
import { moveBetween, moveOfRing, movesOfRings, undoing } from '../core/move';
import { refusalOf } from '../core/rule';
import { MAX_RUN_MOVES, restartedHere, withHandMoves, withHint, type Run } from '../run/run';
import { recordWin } from './game/results';
import { tapDraft } from './guide/matching';
import { inMotion } from './playback';
import { beginRun, continueRun } from './runs';
import {
  selectFinished,
  selectMatching,
  selectNext,
  selectPosition,
  selectRings,
  selectRun,
  selectScreen,
} from './selectors';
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
function moveByHand(state: State, rings: readonly number[]): State {
  const before = selectPosition(state);
  const moves = movesOfRings(before, rings);
  const move = moveBetween(before, moves.at(-1)?.after ?? before);
  const moving = inMotion(state, { move, kind: 'byHand' });
  return afterHandMoves(moving, withHandMoves(selectRun(state), moves));
}

/** Stores a run that was moved by hand, and adds the message for a wrong way or a win. */
export function afterHandMoves(moving: State, run: Run): State {
  if (run.cursor > MAX_RUN_MOVES) {
    return notify(beginRun(moving, run.screen, restartedHere(run)), { kind: 'runLimit' });
  }
  const moved = continueRun(moving, run);
  return isGoingAstray(run) ? { ...moved, feedback: { kind: 'wrongWay' } } : recordWin(moved);
}

/** The state that says why a ring cannot move, or null if it can. */
function refuse(state: State, ring: number): State | null {
  const refusal = refusalOf(selectPosition(state), ring);
  return refusal && { ...atRest(state), feedback: { kind: 'refusal', refusal, closeUp: false } };
}

/** Whether a press on a ring moves it. A game that has been won takes no more moves. */
export function selectTakesHandMoves(state: State): boolean {
  const isWon = state.screen === 'game' && selectFinished(state);
  return selectScreen(state).rings === 'moves' && !isWon;
}

export function moveRing(state: State, ring: number): State {
  return refuse(state, ring) ?? moveByHand(state, [ring]);
}

export function pressRing(state: State, ring: number): State {
  if (ring > selectRings(state)) return state;
  if (selectMatching(state)) return tapDraft(state, ring);

  return selectTakesHandMoves(state) ? moveRing(state, ring) : state;
}

/** Makes the next move for a player, which counts as a hint. */
export function moveForMe(state: State): State {
  const move = selectNext(state);
  if (!move) return state;
  const hinted = continueRun(state, withHint(selectRun(state)));
  return move.paired ? pressPair(hinted) : moveByHand(hinted, [move.ring]);
}

export function pressPair(state: State): State {
  if (!selectTakesHandMoves(state)) return state;
  const rings = pairFrom(selectRings(state), selectPosition(state));
  if (rings.length === 0) return { ...atRest(state), feedback: { kind: 'unpaired' } };
  return moveByHand(state, rings);
}

/** Takes hold of a ring that can move. */
export function beginDrag(state: State, ring: number): State {
  const position = selectPosition(state);
  if (ring > selectRings(state) || !selectTakesHandMoves(state) || refusalOf(position, ring))
    return state;
  return { ...atRest(state), playback: { is: 'dragging', move: moveOfRing(position, ring) } };
}

/** A dragged ring was let go too early, so it goes back the way that it came. */
export function dropRing(state: State): State {
  if (state.playback.is !== 'dragging') return state;
  return inMotion(state, { move: undoing(state.playback.move), kind: 'back' });
}
