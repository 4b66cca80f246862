import { callTree, type Span } from '../../core/callTree';
import type { Plan } from '../../core/plan';
import { selectList, selectPresent } from '../../store/selectors';
import type { State } from '../../store/state';

const trees = new WeakMap<Plan, Span[]>();

export function selectCallTree({ run: { route } }: State): readonly Span[] {
  const tree = trees.get(route.plan) ?? callTree(route.plan);
  trees.set(route.plan, tree);
  return tree;
}

/**
 * The present move's index in the solver's plan. It is negative for a move made by hand away from
 * the plan, and one past the last at the finish. Of a pair it is the half that the plan has last.
 */
export function selectPlanIndex(state: State): number {
  const present = selectPresent(state);
  if (present < 0) return -1;
  const { singles, detour } = state.run.route;
  return (selectList(state).bounds[present + 1] ?? singles.length + 1) - 1 - detour.length;
}
