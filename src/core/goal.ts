// What a move is for. A caption names a goal, such as "clear rings 1 to 7", since half the moves
// on the way to it go the other way.

import type { Plan } from './plan';
import type { Direction } from './position';
import { reasonOf, type Reason } from './reason';
import type { Call } from './solver';

/** To get rings 1 to `rings` all off, or all on. */
export interface Goal {
  readonly rings: number;
  readonly direction: Direction;
  readonly reason: Reason;
  /** The plan begins with it. */
  readonly isFirst: boolean;
}

function callsAbove(call: Call | null): Call[] {
  return call ? [...callsAbove(call.parent), call] : [];
}

/**
 * The call whose goal a move serves, or null for a big ring's own move. The whole puzzle is told
 * by its four lines, and so is the same puzzle one ring smaller, down to calls of `leastRings`.
 */
export function callServed({ moves, offset }: Plan, index: number, leastRings = 1): Call | null {
  function isToldByLines({ rings, parent, end }: Call): boolean {
    const isCutShort = end > offset + moves.length;
    const isSamePuzzle = !parent || rings === parent.rings - 1;
    return rings - 2 >= leastRings && (isSamePuzzle || isCutShort);
  }
  return callsAbove(moves[index]?.call ?? null).find((call) => !isToldByLines(call)) ?? null;
}

/** Null if the plan ends before the call does, so that the call's own goal is never reached. */
export function goalOf(plan: Plan, call: Call): Goal | null {
  const { rings, direction, begin, end } = call;
  if (end > plan.offset + plan.moves.length) return null;
  return { rings, direction, reason: reasonOf(plan, call), isFirst: begin <= plan.offset };
}
