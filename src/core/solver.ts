import type { Move } from './move';
import { ALL_OFF, SOLVER_LIMIT, allOn, toggle, type Direction, type Position } from './position';

export type Procedure = 'fill' | 'clean';

/** One call of fill or clean, as the solver recorded it. */
export interface Call {
  readonly procedure: Procedure;
  readonly direction: Direction;
  readonly rings: number;
  readonly parent: Call | null;
  /** The call's moves are those from index `begin` up to, but not including, `end`. */
  readonly begin: number;
  end: number;
}

export interface SolverMove extends Move {
  /** The innermost call; its parents are the rest of the calls that led to this move. */
  readonly call: Call;
}

/** The solver's record of what it did. Calls are in the order in which they began. */
export interface Trace {
  readonly moves: readonly SolverMove[];
  readonly calls: readonly Call[];
}

interface Recorder extends Trace {
  position: Position;
  readonly moves: SolverMove[];
  readonly calls: Call[];
}

/** Puts rings 1 to n on, when all of them are off. */
function fill(recorder: Recorder, call: Call): void {
  const n = call.rings;
  if (n <= 2) {
    put(recorder, call, 1, 'on');
    if (n === 2) put(recorder, call, 2, 'on');
    return;
  }
  invoke(recorder, 'fill', n - 1, call);
  invoke(recorder, 'clean', n - 2, call);
  put(recorder, call, n, 'on');
  invoke(recorder, 'fill', n - 2, call);
}

/** Takes rings 1 to n off, when all of them are on. */
function clean(recorder: Recorder, call: Call): void {
  const n = call.rings;
  if (n <= 2) {
    if (n === 2) put(recorder, call, 2, 'off');
    put(recorder, call, 1, 'off');
    return;
  }
  invoke(recorder, 'clean', n - 2, call);
  put(recorder, call, n, 'off');
  invoke(recorder, 'fill', n - 2, call);
  invoke(recorder, 'clean', n - 1, call);
}

function put(recorder: Recorder, call: Call, ring: number, direction: Direction): void {
  const before = recorder.position;
  recorder.position = toggle(before, ring);
  recorder.moves.push({ ring, paired: false, direction, before, after: recorder.position, call });
}

function invoke(
  recorder: Recorder,
  procedure: Procedure,
  rings: number,
  parent: Call | null,
): void {
  const begin = recorder.moves.length;
  const direction = procedure === 'fill' ? 'on' : 'off';
  const call: Call = { procedure, direction, rings, parent, begin, end: begin };
  recorder.calls.push(call);
  (procedure === 'fill' ? fill : clean)(recorder, call);
  call.end = recorder.moves.length;
}

/** Records fill(`fillRings`) and then clean(`cleanRings`). A count of 0 leaves that call out. */
export function record(start: Position, fillRings: number, cleanRings: number): Trace {
  const recorder: Recorder = { position: start, moves: [], calls: [] };
  if (fillRings > 0) invoke(recorder, 'fill', fillRings, null);
  if (cleanRings > 0) invoke(recorder, 'clean', cleanRings, null);
  return { moves: recorder.moves, calls: recorder.calls };
}

export function callName({ procedure, rings }: Call): string {
  return `${procedure}(${rings})`;
}

export function procedureOf(direction: Direction): Procedure {
  return direction === 'on' ? 'fill' : 'clean';
}

/** A line of a procedure: a call for rings 1 to `rings`, or else the move of that one ring. */
export interface Line {
  readonly isCall: boolean;
  readonly rings: number;
  readonly direction: Direction;
}

/** What the call for so many rings does itself, in order, read from the solver's record of it. */
export function linesOf(rings: number, direction: Direction): Line[] {
  const { moves, calls } =
    direction === 'on' ? record(ALL_OFF, rings, 0) : record(allOn(rings), 0, rings);
  return moves.flatMap((move, index): Line[] => {
    if (move.call === calls[0]) return [{ isCall: false, rings: move.ring, direction }];
    const call = calls.find(({ parent, begin }) => parent === calls[0] && begin === index);
    return call ? [{ isCall: true, rings: call.rings, direction: call.direction }] : [];
  });
}

export function assertRingCount(rings: number): void {
  if (!Number.isInteger(rings) || rings < 1 || rings > SOLVER_LIMIT) {
    throw new RangeError(
      `The ring count must be a whole number from 1 to ${SOLVER_LIMIT}: ${rings}`,
    );
  }
}
