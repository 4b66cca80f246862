import type { Plan } from './plan';
import type { Call } from './solver';

/** A call placed along a plan, or the plan's own root "reach the goal", whose `call` is null. */
export interface Span {
  readonly call: Call | null;
  readonly depth: number;
  /** Indexes into the plan's moves; `end` is one past the last. */
  readonly begin: number;
  readonly end: number;
  /** The plan reaches its goal before this call reaches its own. */
  readonly cutShort?: boolean;
}

/** The calls that make a plan's moves, parents before children, under one root. */
export function callTree({ moves, trace, offset }: Plan): Span[] {
  if (moves.length === 0) return [];
  const stop = offset + moves.length;
  // Of the calls that the goal cuts short, only those that make a move, and the calls within them.
  const shown = new Set<Call | null>(moves.map(({ call }) => call));
  const calls = trace.calls.filter((call) => {
    if (call.end <= offset || call.begin >= stop) return false;
    if (call.end <= stop || shown.has(call.parent)) shown.add(call);
    return shown.has(call);
  });
  const outermost = calls[0];
  const needsRoot = !outermost || outermost.begin > offset || outermost.end !== stop;
  const spans: Span[] = needsRoot ? [{ call: null, depth: 0, begin: 0, end: moves.length }] : [];
  const depths = new Map<Call | null, number>();
  for (const call of calls) {
    const depth = (depths.get(call.parent) ?? (needsRoot ? 0 : -1)) + 1;
    depths.set(call, depth);
    const [begin, end] = [Math.max(call.begin, offset) - offset, Math.min(call.end, stop) - offset];
    spans.push({ call, depth, begin, end, cutShort: call.end > stop });
  }
  return spans;
}

/** The spans that hold a move, outermost first. */
export function spansAt(tree: readonly Span[], index: number): Span[] {
  return tree.filter(({ begin, end }) => begin <= index && index < end);
}

/** The most spans that ever hold one move. */
export function depthOf(tree: readonly Span[]): number {
  return tree.reduce((most, { depth }) => Math.max(most, depth + 1), 0);
}
