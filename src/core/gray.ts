import type { Position } from './position';

/**
 * The positions form one line, in Gray code order. A position's rank is its place on that line,
 * which is its number of single moves from all off.
 */
export function rankOf(position: Position): number {
  let rank = 0;
  for (let rest = position; rest > 0; rest >>= 1) rank ^= rest;
  return rank;
}

export function positionAt(rank: number): Position {
  return rank ^ (rank >> 1);
}

/** The far end of the line: only the highest ring is on. */
export function deadEnd(rings: number): Position {
  return positionAt(2 ** rings - 1);
}

export function distance(from: Position, to: Position): number {
  return Math.abs(rankOf(from) - rankOf(to));
}
