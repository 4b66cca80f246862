import type { Plan } from './plan';
import type { Call } from './solver';

/** A call, placed along a plan. */
export interface Span {
  readonly call: Call;
  /** 0 for a call that no other span holds. */
  readonly depth: number;
  /** Indexes into the plan's moves; `end` is one past the last. */
  readonly begin: number;
  readonly end: number;
}

/**
 * The calls that make a plan's moves, callers first. A call that the goal cuts short is left out,
 * unless it or a caller gets as far as moving its own ring.
 */
export function callTree({ moves, trace, offset }: Plan): Span[] {
  const stop = offset + moves.length;
  const movers = new Set(moves.map(({ call }) => call));
  const spans = new Map<Call | null, Span>();
  for (const call of trace.calls) {
    const caller = spans.get(call.parent);
    const begin = Math.max(call.begin, offset) - offset;
    const end = Math.min(call.end, stop) - offset;
    if (begin < end && (call.end <= stop || caller || movers.has(call))) {
      spans.set(call, { call, depth: caller ? caller.depth + 1 : 0, begin, end });
    }
  }
  return [...spans.values()];
}

/** The spans that hold a move, outermost first. */
export function spansAt(tree: readonly Span[], index: number): Span[] {
  return tree.filter(({ begin, end }) => begin <= index && index < end);
}
