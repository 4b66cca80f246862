// The calls under way at the present move or line.

import { weakMapMemoize } from 'reselect';
import { stackAt, type PlacedCall } from '../../core/callTree';
import { movesWithin } from '../../core/counting';
import {
  selectList,
  selectMade,
  selectMoveIndex,
  selectPlanIndex,
  selectRun,
} from '../../store/selectors';
import { selectDurations, selectHurrying } from '../../store/speed';
import type { State } from '../../store/state';
import { selectCallTree, selectLine } from '../../store/watch/lines';
import { seekSingle } from '../../store/watch/watch';

/** While Play hurries, a call that is over sooner than this would only flicker. */
const READABLE_MS = 1000;

const quickest = weakMapMemoize((durations: readonly number[]) => Math.min(...durations));

/** Outermost first. It is empty in a detour, and at the end. */
export function selectStack(state: State): readonly PlacedCall[] {
  const stack = selectLine(state)?.stack ?? stackAt(selectCallTree(state), selectPlanIndex(state));
  if (!selectHurrying(state)) return stack;
  const moveMs = quickest(selectDurations(state));
  return stack.filter(
    ({ call, depth }) => depth === 0 || (call.end - call.begin) * moveMs >= READABLE_MS,
  );
}

/** The run's cursor once a call has ended. */
function cursorAfterCall(state: State, { end }: PlacedCall): number {
  return selectRun(state).route.detour.length + end;
}

/** A move that is still in motion is among them. */
export function movesLeftIn(state: State, placed: PlacedCall): number {
  const index = selectMoveIndex(state);
  const landed = index < 0 ? selectMade(state) : index;
  return movesWithin(selectList(state), cursorAfterCall(state, placed)) - landed;
}

export function finishCall(state: State, placed: PlacedCall): State {
  return seekSingle(state, cursorAfterCall(state, placed));
}
