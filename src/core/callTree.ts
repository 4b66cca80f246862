import type { Plan } from './plan';
import type { Call } from './solver';

/** A call, and the stretch of a plan that it makes. */
export interface PlacedCall {
  readonly call: Call;
  /** 0 for a call that no other in the tree holds. */
  readonly depth: number;
  /** Indexes into the plan's moves; `end` is one past the last. */
  readonly begin: number;
  readonly end: number;
}

/**
 * The calls that make a plan's moves, callers first. A call that the goal cuts short is left out,
 * unless it or a caller gets as far as moving its own ring.
 */
export function callTree({ moves, trace, offset }: Plan): PlacedCall[] {
  const stop = offset + moves.length;
  const movers = new Set(moves.map(({ call }) => call));
  const placed = new Map<Call | null, PlacedCall>();
  for (const call of trace.calls) {
    const caller = placed.get(call.parent);
    const begin = Math.max(call.begin, offset) - offset;
    const end = Math.min(call.end, stop) - offset;
    if (begin < end && (call.end <= stop || caller || movers.has(call))) {
      placed.set(call, { call, depth: caller ? caller.depth + 1 : 0, begin, end });
    }
  }
  return [...placed.values()];
}

/** The calls under way at a move, outermost first. */
export function stackAt(tree: readonly PlacedCall[], index: number): PlacedCall[] {
  return tree.filter(({ begin, end }) => begin <= index && index < end);
}

/** A line that has just run, and the stack that it leaves. `goal` ends the calls that are cut short. */
export type RunLine = { readonly stack: readonly PlacedCall[] } & (
  | { readonly is: 'start' | 'move' | 'goal' }
  | { readonly is: 'call' | 'return'; readonly call: Call; readonly caller: Call | undefined }
);

/** The lines that lead up to a move: the move before it, the calls that end, and those that begin. */
export function linesBefore(
  tree: readonly PlacedCall[],
  { offset }: Plan,
  index: number,
): RunLine[] {
  const next = stackAt(tree, index);
  const begun = next.filter(({ call, depth }) => depth === 0 || call.begin < offset);
  const last = index > 0 ? stackAt(tree, index - 1) : begun;
  const lines: RunLine[] = [{ is: index > 0 ? 'move' : 'start', stack: last }];
  for (const { call, depth } of last.filter((it) => !next.includes(it)).reverse()) {
    if (call.end > offset + index) return [...lines, { is: 'goal', stack: [] }];
    lines.push({ is: 'return', call, caller: last[depth - 1]?.call, stack: last.slice(0, depth) });
  }
  for (const { call, depth } of next.filter((it) => !last.includes(it))) {
    lines.push({
      is: 'call',
      call,
      caller: next[depth - 1]?.call,
      stack: next.slice(0, depth + 1),
    });
  }
  return lines;
}
