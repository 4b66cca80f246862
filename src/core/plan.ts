import { deadEnd, rankOf } from './gray';
import { ALL_OFF, allOn, type Position } from './position';
import { assertRingCount, record, type SolverMove, type Trace } from './solver';

/** The shortest way between two positions: a slice of the solver's walk along the whole line. */
export interface Plan {
  readonly moves: readonly SolverMove[];
  readonly trace: Trace;
  /** The index in `trace` of the plan's first move. */
  readonly offset: number;
}

const lines = new Map<string, Trace>();

/** Outward from all off, the line is fill(n), clean(n − 1); homeward it is fill(n − 1), clean(n). */
function wholeLine(rings: number, outward: boolean): Trace {
  const key = `${rings} ${outward}`;
  const line =
    lines.get(key) ??
    (outward ? record(ALL_OFF, rings, rings - 1) : record(deadEnd(rings), rings - 1, rings));
  lines.set(key, line);
  return line;
}

export function plan(rings: number, from: Position, to: Position): Plan {
  assertRingCount(rings);
  for (const position of [from, to]) {
    if (!Number.isInteger(position) || position < ALL_OFF || position > allOn(rings)) {
      throw new RangeError(`Not a position of ${rings} rings: ${position}`);
    }
  }
  const outward = rankOf(to) > rankOf(from);
  const trace = wholeLine(rings, outward);
  const indexOf = (position: Position): number =>
    outward ? rankOf(position) : trace.moves.length - rankOf(position);
  return { moves: trace.moves.slice(indexOf(from), indexOf(to)), trace, offset: indexOf(from) };
}
