import { pairFrom } from '../core/counting';
import { distance } from '../core/gray';
import { moveBetween, moveOfRing } from '../core/move';
import { refusalOf } from '../core/rule';
import { mergeBests, withResult, type Best } from './bests';
import { atRest, inMotion } from './jump';
import { tapDraft } from './matching';
import { reset } from './playback';
import { isFinished, positionOf, withHandMove, type Run } from './run';
import { contestOf, selectCountsForBest, selectMade } from './selectors';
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

function judge(state: State): State {
  if (isGoingAstray(state.run)) return { ...state, feedback: { kind: 'wrongWay' } };
  if (!isFinished(state.run) || !selectCountsForBest(state)) return state;
  const result = { ...contestOf(state), moves: selectMade(state), seconds: state.run.seconds };
  const bests = withResult(state.bests, result);
  return bests === state.bests ? state : { ...state, bests, feedback: { kind: 'newBest' } };
}

/** Makes legal single moves as one motion. */
function moveByHand(state: State, rings: readonly number[]): State {
  const run = rings.reduce(
    (so, ring) => withHandMove(so, moveOfRing(positionOf(so), ring)),
    state.run,
  );
  const move = moveBetween(positionOf(state.run), positionOf(run));
  const moved = inMotion(state, run, { move, kind: 'forward', demonstrated: false });
  return judge({ ...moved, discarded: null, scrubbed: null });
}

export function pressRing(state: State, ring: number): State {
  if (state.draft) return tapDraft(state, ring);
  if (ring > state.run.route.rings) return state;
  const refusal = refusalOf(positionOf(state.run), ring);
  if (refusal) return { ...atRest(state), feedback: { kind: 'refusal', refusal } };
  return moveByHand(state, [ring]);
}

export function pressPair(state: State): State {
  const rings = pairFrom(state.run.route.rings, positionOf(state.run));
  if (rings.length === 0) return { ...atRest(state), feedback: { kind: 'unpaired' } };
  return moveByHand(state, rings);
}

export function hint(state: State): State {
  if (isFinished(state.run)) return state;
  return { ...atRest(state), run: { ...state.run, helped: true }, feedback: { kind: 'hint' } };
}

export function toggleTrying(state: State): State {
  if (state.mode === 'try') return { ...state, mode: 'watch', feedback: null };
  return { ...(isFinished(state.run) ? reset(state) : atRest(state)), mode: 'try' };
}

export function countSecond(state: State): State {
  return { ...state, run: { ...state.run, seconds: state.run.seconds + 1 } };
}

/** Takes in the results that another tab has saved. */
export function learnBests(state: State, others: readonly Best[]): State {
  const bests = mergeBests(state.bests, others);
  return bests === state.bests ? state : { ...state, bests };
}
