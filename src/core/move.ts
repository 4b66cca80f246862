import { highestRingOn, isOn, toggle, type Direction, type Position } from './position';

export interface Move {
  /** The ring that moves; 2 when rings 1 and 2 move together. */
  readonly ring: number;
  readonly paired: boolean;
  readonly direction: Direction;
  readonly before: Position;
  readonly after: Position;
}

export function moveBetween(before: Position, after: Position): Move {
  const changed = before ^ after;
  const ring = highestRingOn(changed);
  return {
    ring,
    paired: changed === 0b11,
    direction: isOn(after, ring) ? 'on' : 'off',
    before,
    after,
  };
}

export function moveOfRing(position: Position, ring: number): Move {
  return moveBetween(position, toggle(position, ring));
}

/** Moves these rings, one after another. */
export function movesOfRings(start: Position, rings: readonly number[]): Move[] {
  const moves: Move[] = [];
  for (const ring of rings) moves.push(moveOfRing(moves.at(-1)?.after ?? start, ring));
  return moves;
}

export function undoing(move: Move): Move {
  return moveBetween(move.after, move.before);
}

export function ringsMoved(move: Move): number[] {
  return move.paired ? [1, 2] : [move.ring];
}
