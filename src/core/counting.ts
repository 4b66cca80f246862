import { moveBetween, type Move } from './move';
import { plan } from './plan';
import { ALL_OFF, allOn, isOn, type Position } from './position';

/** Paired counting takes "1 on, 2 on" and "2 off, 1 off" as one move each. */
export const COUNTINGS = ['single', 'paired'] as const;
export type Counting = (typeof COUNTINGS)[number];

export function isPair(first: Move | undefined, second: Move | undefined): boolean {
  if (!first || !second || first.direction !== second.direction) return false;
  return first.ring + second.ring === 3 && first.ring === (first.direction === 'on' ? 1 : 2);
}

/** The single moves that make up the paired move from a position; none when it has no such move. */
export function pairFrom(rings: number, position: Position): number[] {
  if (rings < 2 || isOn(position, 1) !== isOn(position, 2)) return [];
  return isOn(position, 1) ? [2, 1] : [1, 2];
}

export interface Grouping {
  readonly moves: readonly Move[];
  /** `bounds[i]` single moves make up the first i of `moves`. */
  readonly bounds: readonly number[];
}

/** Regroups single moves. No pair reaches across the boundary `splitAt`. */
export function regroup(singles: readonly Move[], counting: Counting, splitAt = 0): Grouping {
  const moves: Move[] = [];
  const bounds = [0];
  singles.forEach((move, index) => {
    const previous = singles[index - 1];
    if (counting === 'paired' && index !== splitAt && previous && isPair(previous, move)) {
      moves[moves.length - 1] = moveBetween(previous.before, move.after);
    } else {
      moves.push(move);
    }
    bounds[moves.length] = index + 1;
  });
  return { moves, bounds };
}

/** How many of the grouped moves are complete after so many single moves. */
export function movesWithin({ bounds }: Grouping, singles: number): number {
  return bounds.findLastIndex((bound) => bound <= singles);
}

export function fewestMoves(
  rings: number,
  from: Position,
  to: Position,
  counting: Counting,
): number {
  return regroup(plan(rings, from, to).moves, counting).moves.length;
}

/** The moves from all on to all off, which are as many as the other way. */
export function wholeSolve(rings: number, counting: Counting): number {
  return fewestMoves(rings, allOn(rings), ALL_OFF, counting);
}
