import { weakMapMemoize } from 'reselect';
import { isPair, movesWithin, regroup, type Counting, type Grouping } from '../core/counting';
import { isFinished, type Run } from './run';

const regrouped = weakMapMemoize(regroup);

export function isInsidePair({ route, cursor }: Run): boolean {
  return isPair(route.singles[cursor - 1], route.singles[cursor]);
}

/** Whether the run's own start and a count of moves tell where the toy is. */
export function stepCanSay(run: Run, counting: Counting): boolean {
  // At the finish they do whatever the detour, which leaves the friend a puzzle to replay.
  if (isFinished(run)) return true;
  return run.route.detour.length === 0 && !(counting === 'paired' && isInsidePair(run));
}

/** The list as a person sees it. It keeps its identity while the cursor moves along it. */
export function listOf(run: Run, counting: Counting): Grouping {
  // The one pair that the cursor stands in is shown as two moves.
  const splitAt = counting === 'paired' && isInsidePair(run) ? run.cursor : 0;
  return regrouped(run.route.singles, counting, splitAt);
}

/** The cursor, in that counting. */
export function countMade(run: Run, counting: Counting): number {
  return movesWithin(listOf(run, counting), run.cursor);
}

/** The single moves in so many moves of the list. A count past either end means that end. */
export function cursorAfter(run: Run, counting: Counting, made: number): number {
  return listOf(run, counting).bounds[Math.max(0, made)] ?? run.route.singles.length;
}
