import { weakMapMemoize } from 'reselect';
import { isPair, movesWithin, regroup, type Grouping } from '../core/counting';
import { isFinished, type Run } from './run';

const regrouped = weakMapMemoize(regroup);

/** Whether the cursor stands between the two halves of a move that is counted as one. */
export function isInsidePair({ route, cursor, counting }: Run): boolean {
  return counting === 'paired' && isPair(route.singles[cursor - 1], route.singles[cursor]);
}

/** Whether a link's `start` and `step` are enough to say where the toy is. */
export function stepCanSay(run: Run): boolean {
  // A finished run is at its goal whatever its detour, and its link should give the puzzle to play
  // again.
  if (isFinished(run)) return true;
  return run.route.detour.length === 0 && !isInsidePair(run);
}

/**
 * The run's moves in its counting. The same object is returned as the cursor moves, so that
 * selectors can compare it.
 */
export function listOf(run: Run): Grouping {
  // The one pair that the cursor stands in is shown as two moves.
  return regrouped(run.route.singles, run.counting, isInsidePair(run) ? run.cursor : 0);
}

/** The cursor, in the run's counting. */
export function countMade(run: Run): number {
  return movesWithin(listOf(run), run.cursor);
}

/** The cursor after the list's first `made` moves. A number past either end means that end. */
export function cursorAfter(run: Run, made: number): number {
  return listOf(run).bounds[Math.max(0, made)] ?? run.route.singles.length;
}
