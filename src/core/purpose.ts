import { callTree, type Span } from './callTree';
import type { Plan } from './plan';
import type { Call } from './solver';

/** A stretch of a plan that one sentence explains: a call, and the ring that it clears the way for. */
export interface Purpose {
  readonly call: Call;
  /** The next bigger ring to move; null when none does before the goal. */
  readonly serves: number | null;
  /** Indexes into the plan's moves. It takes in the served ring's move when that comes at once. */
  readonly begin: number;
  readonly end: number;
}

/** The next ring bigger than `rings` that moves, from a point in a plan on. */
export function ringServed({ moves }: Plan, rings: number, from: number): number | null {
  return moves.slice(from).find(({ ring }) => ring > rings)?.ring ?? null;
}

/** Putting a few rings back on is the puzzle's one surprise, so in play it is told whole. */
const LARGEST_UNDIVIDED_FILL = 3;

/** Each span's own calls, in order. */
function innerSpans(tree: readonly Span[]): Map<Span, Span[]> {
  const inner = new Map(tree.map((span): [Span, Span[]] => [span, []]));
  const open: Span[] = [];
  for (const span of tree) {
    open[span.depth] = span;
    const outer = open[span.depth - 1];
    if (outer) inner.get(outer)?.push(span);
  }
  return inner;
}

function divide(plan: Plan, inner: Map<Span, Span[]>, span: Span, fewest: number): Purpose[] {
  const { call, begin, end } = span;
  const parts = inner.get(span)?.flatMap((part) => divide(plan, inner, part, fewest)) ?? [];
  if (!call) return parts;

  const serves = ringServed(plan, call.rings, end);
  const whole = { call, serves, begin, end: plan.moves[end]?.ring === serves ? end + 1 : end };
  // The part that a plan starts inside, or ends with, may be short: no reason to lose the others.
  const isLongEnough = (part: Purpose, at: number): boolean =>
    part.end - (parts[at - 1]?.end ?? begin) >= fewest ||
    plan.offset > part.call.begin ||
    part.end === plan.moves.length;
  const toldWhole = fewest > 1 && call.procedure === 'fill' && call.rings <= LARGEST_UNDIVIDED_FILL;
  if (parts.length === 0 || toldWhole || !parts.every(isLongEnough)) return [whole];
  // A last part that serves the same ring only finishes this call, and alone would understate it.
  return parts.map((part) =>
    serves !== null && part.serves === serves ? { ...part, call } : part,
  );
}

const cache = new WeakMap<Plan, Map<number, readonly Purpose[]>>();

/** The purpose of a plan's move, from the smallest calls that last at least so many moves. */
export function purposeAt(plan: Plan, index: number, fewestMoves: number): Purpose | null {
  const known = cache.get(plan) ?? new Map<number, readonly Purpose[]>();
  cache.set(plan, known);
  if (!known.has(fewestMoves)) {
    const tree = callTree(plan);
    known.set(fewestMoves, tree[0] ? divide(plan, innerSpans(tree), tree[0], fewestMoves) : []);
  }
  return known.get(fewestMoves)?.find(({ begin, end }) => begin <= index && index < end) ?? null;
}
