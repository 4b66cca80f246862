// The calls under way at the present move.

import { weakMapMemoize } from 'reselect';
import { callTree, spansAt, type Span } from '../../core/callTree';
import { movesWithin } from '../../core/counting';
import type { Call } from '../../core/solver';
import { selectList, selectPlanIndex } from '../../store/selectors';
import { selectDurations, selectHurrying } from '../../store/speed';
import type { State } from '../../store/state';
import { seekSingle } from '../../store/watch';

/** While Play hurries, a call that is over sooner than this would only flicker. */
const READABLE_MS = 1000;

const treeOf = weakMapMemoize(callTree);
const quickest = weakMapMemoize((durations: readonly number[]) => Math.min(...durations));

export function selectCallTree({ open }: State): readonly Span[] {
  return treeOf(open.watch.route.plan);
}

/** Outermost first. It is empty in a detour, and at the end. */
export function selectStack(state: State): Span[] {
  const stack = spansAt(selectCallTree(state), selectPlanIndex(state));
  if (!selectHurrying(state)) return stack;
  const moveMs = quickest(selectDurations(state));
  return stack.filter(
    ({ call, depth }) => depth === 0 || (call.end - call.begin) * moveMs >= READABLE_MS,
  );
}

/** How many moves of the list come before an index into the plan. */
export function movesBefore(state: State, index: number): number {
  return movesWithin(selectList(state), state.open.watch.route.detour.length + index);
}

export function finishCall(state: State, { end }: Span): State {
  return seekSingle(state, state.open.watch.route.detour.length + end);
}

export function callName({ procedure, rings }: Call): string {
  return `${procedure}(${rings})`;
}
