// How a person solves the toy with no solver, from any position to any goal.
//
// Take turns: ring 1, then the other ring that can move, then ring 1 again. To find whose turn it
// is, count the ring nearest the handle that differs from the goal, and the rings that are on
// between it and the tip. Odd means ring 1. For taking off, that is just the rings that are on.

import { allOn, highestRingOn, ringsOn, type Position } from './position';

/** The one ring besides ring 1 that can move: the next after the first that is on, from the tip. */
export function otherRing(position: Position): number {
  return (ringsOn(position).at(-1) ?? 0) + 1;
}

export interface Turn {
  readonly counted: readonly number[];
  /** The ring whose turn it is. */
  readonly ring: number;
}

/** For any position but the goal. */
export function turnAt(position: Position, goal: Position): Turn {
  const differing = highestRingOn(position ^ goal);
  const counted = [differing, ...ringsOn(position & allOn(differing - 1))];
  return { counted, ring: counted.length % 2 === 1 ? 1 : otherRing(position) };
}
