import { isPair, movesWithin, regroup, type Counting, type Grouping } from '../core/counting';
import type { Route } from './route';
import type { Run } from './run';

interface Lists {
  single?: Grouping;
  paired?: Grouping;
  /** The paired list with the one pair that the cursor stands in shown as two moves. */
  split?: { readonly at: number; readonly list: Grouping };
}

const cache = new WeakMap<Route, Lists>();

/** The list as a person sees it. It keeps its identity while the cursor moves along it. */
export function listOf({ route, cursor }: Run, counting: Counting): Grouping {
  const lists = cache.get(route) ?? {};
  cache.set(route, lists);
  if (counting === 'single' || !isPair(route.singles[cursor - 1], route.singles[cursor])) {
    return (lists[counting] ??= regroup(route.singles, counting));
  }
  if (lists.split?.at !== cursor) {
    lists.split = { at: cursor, list: regroup(route.singles, counting, cursor) };
  }
  return lists.split.list;
}

/** The cursor, in that counting. */
export function countMade(run: Run, counting: Counting): number {
  return movesWithin(listOf(run, counting), run.cursor);
}
