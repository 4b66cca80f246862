import { pairFrom } from '../core/counting';
import { distance } from '../core/gray';
import { moveBetween, moveOfRing, undoing } from '../core/move';
import { refusalOf } from '../core/rule';
import { MAX_RUN_MOVES, positionOf, restartedHere, withHandMove, type Run } from '../run/run';
import { recordWin } from './game';
import { tapDraft } from './matching';
import { notify } from './notices';
import { inMotion } from './playback';
import { atRest, continueRun, dismissOffer } from './runs';
import { selectPosition, selectRings, selectRun } from './selectors';
import type { State } from './state';

/** So many single moves further from the goal than before earn a gentle word. */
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
  const run = rings.reduce(
    (so, ring) => withHandMove(so, moveOfRing(positionOf(so), ring)),
    selectRun(state),
  );
  const move = moveBetween(selectPosition(state), positionOf(run));
  const moving = inMotion(dismissOffer(state), { move, kind: 'forward' });
  if (run.cursor > MAX_RUN_MOVES) {
    return notify(continueRun(moving, restartedHere(run)), { kind: 'runLimit' });
  }
  const moved = continueRun(moving, run);
  return isGoingAstray(run) ? { ...moved, feedback: { kind: 'wrongWay' } } : recordWin(moved);
}

/** The answer to a ring that cannot move, or null if it can. */
function refuse(state: State, ring: number): State | null {
  const refusal = refusalOf(selectPosition(state), ring);
  return refusal && { ...atRest(state), feedback: { kind: 'refusal', refusal, closeUp: false } };
}

/** The guide follows a real toy, so a stray touch must not move its rings. */
export function selectTakesHandMoves({ screen }: State): boolean {
  return screen.is !== 'guide' && screen.is !== 'match';
}

export function pressRing(state: State, ring: number): State {
  if (ring > selectRings(state)) return state;
  if (state.screen.is === 'match') return tapDraft(state, ring);
  if (!selectTakesHandMoves(state)) return state;
  return refuse(state, ring) ?? moveByHand(state, [ring]);
}

export function pressPair(state: State): State {
  const rings = pairFrom(selectRings(state), selectPosition(state));
  if (rings.length === 0) return { ...atRest(state), feedback: { kind: 'unpaired' } };
  return moveByHand(state, rings);
}

export function beginDrag(state: State, ring: number): State {
  const move = moveOfRing(selectPosition(state), ring);
  return refuse(state, ring) ?? { ...state, playback: { is: 'dragging', move }, feedback: null };
}

/** The move is made, or the ring goes back the way that it came. */
export function endDrag(state: State, made: boolean): State {
  if (state.playback.is !== 'dragging') return state;
  const { move } = state.playback;
  if (made) return moveByHand(state, [move.ring]);
  return inMotion(state, { move: undoing(move), kind: 'back' });
}
