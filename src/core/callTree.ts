import type { Plan } from './plan';
import type { Call } from './solver';

/** A call placed along a plan, or the plan's own root "reach the goal", whose `call` is null. */
export interface Span {
  readonly call: Call | null;
  readonly depth: number;
  /** Indexes into the plan's moves; `end` is one past the last. */
  readonly begin: number;
  readonly end: number;
}

/**
 * The calls that finish within the plan, parents before children. A call that would finish later
 * is left out, because its goal is never reached.
 */
function spansOf({ moves, trace, offset }: Plan): Span[] {
  if (moves.length === 0) return [];
  const calls = trace.calls.filter(({ end }) => end > offset && end <= offset + moves.length);
  const outermost = calls[0];
  const needsRoot = !outermost || outermost.begin > offset || outermost.end < offset + moves.length;
  const spans: Span[] = needsRoot ? [{ call: null, depth: 0, begin: 0, end: moves.length }] : [];
  const depths = new Map<Call | null, number>();
  for (const call of calls) {
    const depth = (depths.get(call.parent) ?? (needsRoot ? 0 : -1)) + 1;
    depths.set(call, depth);
    spans.push({ call, depth, begin: Math.max(0, call.begin - offset), end: call.end - offset });
  }
  return spans;
}

const trees = new WeakMap<Plan, readonly Span[]>();

/** The same plan always gives the very same tree. */
export function callTree(plan: Plan): readonly Span[] {
  const tree = trees.get(plan) ?? spansOf(plan);
  trees.set(plan, tree);
  return tree;
}

/** The spans that hold a move, outermost first. */
export function spansAt(tree: readonly Span[], index: number): Span[] {
  return tree.filter(({ begin, end }) => begin <= index && index < end);
}

/** The most spans that ever hold one move. */
export function depthOf(tree: readonly Span[]): number {
  return tree.reduce((most, { depth }) => Math.max(most, depth + 1), 0);
}
