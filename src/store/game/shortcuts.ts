// A shortcut takes rings 1 to k off, or puts them on, in one press: a whole clean(k) or fill(k).

import { regroup } from '../../core/counting';
import { distance } from '../../core/gray';
import { undoing, type Move } from '../../core/move';
import { plan } from '../../core/plan';
import { allOn, ringNumbers, uniformity, type Position } from '../../core/position';
import { withCursor, withHandMoves } from '../../run/run';
import { FASTEST_HAND_MOTION_MS } from '../../saved/settings';
import { afterHandMoves, selectTakesHandMoves } from '../moves';
import { stepBack } from '../playback';
import { continueRun } from '../runs';
import { selectCounting, selectPosition, selectRings, selectRun } from '../selectors';
import { atRest, type State } from '../state';

const OFFERED = 2;
/** The longest that the picture takes to run through a shortcut. */
const RUSH_MS = 1600;

/** The most rings that a shortcut can take at once: as many as are earned, and never the whole toy. */
export function selectLargestShortcut(state: State): number {
  return Math.min(state.achievements.earned, selectRings(state) - 1);
}

/** The largest earned shortcuts that are smaller than the toy, and whose rings are all alike. */
export function shortcutsIn(state: State): number[] {
  return ringNumbers(selectLargestShortcut(state))
    .filter((rings) => rings > 1 && uniformity(rings, selectPosition(state) & allOn(rings)))
    .slice(0, OFFERED);
}

/** What a game's Hint names in place of a move: Undo, or the size of a shortcut on the shortest way. */
export function selectAdvice(state: State): 'undo' | number | null {
  if (state.screen !== 'game') return null;
  const { route, cursor, shortcuts } = selectRun(state);
  if (shortcuts.at(-1)?.[1] === cursor && cursor === route.detour.length) return 'undo';
  const from = selectPosition(state);
  const isOnTheWay = (to: Position): boolean =>
    distance(from, to) + distance(to, route.goal) === distance(from, route.goal);
  return shortcutsIn(state).find((rings) => isOnTheWay(from ^ allOn(rings))) ?? null;
}

/**
 * Has the picture glide through moves that the state has already made, in at most `most`
 * milliseconds.
 */
export function rushing(state: State, singles: readonly Move[], most = RUSH_MS): State {
  const { moves } = regroup(singles, selectCounting(state));
  const moveMs = Math.min(FASTEST_HAND_MOTION_MS, most / moves.length);
  const rested = atRest(state);
  if (state.reducedMotion || moves.length === 0) return rested;
  return { ...rested, playback: { is: 'rushing', moves, at: 0, moveMs } };
}

export function selectRushAt({ playback }: State): number | null {
  return playback.is === 'rushing' ? playback.at : null;
}

export function takeShortcut(state: State, rings: number): State {
  const before = selectRun(state);
  const from = selectPosition(state);
  if (!selectTakesHandMoves(state) || !uniformity(rings, from & allOn(rings))) return state;
  const { moves } = plan(before.route.rings, from, from ^ allOn(rings));
  const moved = withHandMoves(before, moves);
  const shortcuts = [...before.shortcuts, [before.cursor, moved.cursor] as const];
  return afterHandMoves(rushing(state, moves), { ...moved, shortcuts });
}

/** Takes back the last move, or the whole of the last shortcut. */
export function undo(state: State): State {
  if (!selectTakesHandMoves(state)) return state;
  const run = selectRun(state);
  const [begin, end] = run.shortcuts.at(-1) ?? [];
  if (begin === undefined || end !== run.cursor) return stepBack(state);
  const back = run.route.singles.slice(begin, end).map(undoing).reverse();
  return continueRun(rushing(state, back), withCursor(run, begin));
}
