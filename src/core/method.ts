// How a person solves the toy with no solver, from any position to any goal:
//
//   Take turns: ring 1, then the ring behind, then ring 1 again.
//   To find whose turn it is, count the wrong ring nearest the handle, and each ring in front of
//   it that is on. Odd means ring 1, and even the ring behind.

import { allOn, highestRingOn, ringsOn, type Position } from './position';

/** The ring that is on and nearest the tip, or 0 when all are off. */
export function firstRingOn(position: Position): number {
  return ringsOn(position).at(-1) ?? 0;
}

/** The one ring besides ring 1 that can move, if the toy has so many. */
export function ringBehind(position: Position): number {
  return firstRingOn(position) + 1;
}

export interface Turn {
  /** The wrong ring nearest the handle, where the count begins. */
  readonly wrong: number;
  readonly counted: readonly number[];
  /** The ring whose turn it is. */
  readonly ring: number;
}

/** For any position but the goal. */
export function turnAt(position: Position, goal: Position): Turn {
  const wrong = highestRingOn(position ^ goal);
  const counted = [wrong, ...ringsOn(position & allOn(wrong - 1))];
  return { wrong, counted, ring: counted.length % 2 === 1 ? 1 : ringBehind(position) };
}
