import { weakMapMemoize } from 'reselect';
import { callTree, type Span } from '../../core/callTree';
import { movesWithin, wholeSolve, type Counting } from '../../core/counting';
import { toDigits, uniformity, type Direction } from '../../core/position';
import { lineOf } from '../../core/reason';
import { linesOf } from '../../core/solver';
import type { Route } from '../../run/route';
import { selectList } from '../../store/selectors';
import type { State } from '../../store/state';
import { useSelect } from '../hooks';
import { useExplanations, type Explanations } from './explanations';

const ORDERS = ['first', 'then', 'then', 'last'] as const;
const treeOf = weakMapMemoize(callTree);

export function selectCallTree({ open }: State): readonly Span[] {
  return treeOf(open.watch.route.plan);
}

export function callName({ call }: Span, { why }: Explanations): string {
  return call ? `${call.procedure}(${call.rings})` : why.reachGoal;
}

/** A call's goal in plain words, and its turn in the caller that is shown above it. */
export function goalText(
  span: Span,
  above: Span | undefined,
  route: Route,
  words: Explanations,
): string {
  const [{ call, cutShort }, caller, { why }] = [span, above?.call, words];
  if (!call) {
    const end = uniformity(route.rings, route.goal);
    return end ? why.goal(end, route.rings, true) : why.reach(toDigits(route.rings, route.goal));
  }
  // By the solver's own record, since a run may begin part of the way through the caller.
  const order = caller ? ORDERS[lineOf(call, caller)] : undefined;
  return why.goal(call.direction, call.rings, call.rings === route.rings, order, cutShort);
}

const sumOf = weakMapMemoize((rings: number, direction: Direction, counting: Counting): string => {
  const sizes = linesOf(rings, direction).map((it) =>
    it.isCall ? wholeSolve(it.rings, counting) : 1,
  );
  return `${sizes.join('+')} = ${wholeSolve(rings, counting)}`;
});

/** A call's moves as the sum of its four lines, where the run holds all of them. */
export function sumText({ call, begin, end }: Span, counting: Counting): string {
  if (!call || call.rings <= 2 || call.end - call.begin > end - begin) return '';
  return sumOf(call.rings, call.direction, counting);
}

/** Tells a call's number of moves in the present counting, and whether the run begins or ends in it. */
export function useSpanSize(): (span: Span) => string {
  const { moves, why } = useExplanations();
  const list = useSelect(selectList);
  const before = useSelect((state) => state.open.watch.route.detour.length);
  return ({ call, begin, end, cutShort }) => {
    const size = movesWithin(list, before + end) - movesWithin(list, before + begin);
    if (cutShort) return why.someMoves(size);
    return call && call.end - call.begin > end - begin ? why.lastMoves(size) : moves(size);
  };
}
