/** Which rings are on the bar: bit k − 1 is set when ring k is on. */
export type Position = number;
export type Direction = 'on' | 'off';

export const ALL_OFF: Position = 0;
export const SOLVER_LIMIT = 16;
/** The most that the page offers. */
export const MOST_RINGS = 9;
/** The classic toy, which the page shows unless it is asked for another. */
export const DEFAULT_RINGS = 9;

export function allOn(rings: number): Position {
  return 2 ** rings - 1;
}

/** The position with every ring on, or every ring off. */
export function allRings(rings: number, direction: Direction): Position {
  return direction === 'on' ? allOn(rings) : ALL_OFF;
}

/** Whether every ring is on, or every ring off; null for any other position. */
export function uniformity(rings: number, position: Position): Direction | null {
  if (position === ALL_OFF) return 'off';
  return position === allOn(rings) ? 'on' : null;
}

export function opposite(direction: Direction): Direction {
  return direction === 'on' ? 'off' : 'on';
}

export function isOn(position: Position, ring: number): boolean {
  return ((position >> (ring - 1)) & 1) === 1;
}

export function toggle(position: Position, ring: number): Position {
  return position ^ (1 << (ring - 1));
}

/** Highest ring first, the order in which positions are written. */
export function ringNumbers(rings: number): number[] {
  return Array.from({ length: rings }, (_, index) => rings - index);
}

/** One of the positions that suit, chosen by any whole number. */
export function randomPosition(
  seed: number,
  rings: number,
  suits: (position: Position) => boolean,
): Position {
  const positions = Array.from({ length: 2 ** rings }, (_, position) => position).filter(suits);
  return positions[seed % positions.length] ?? ALL_OFF;
}

export function highestRingOn(position: Position): number {
  return 32 - Math.clz32(position);
}

export function ringsOn(position: Position): number[] {
  return ringNumbers(highestRingOn(position)).filter((ring) => isOn(position, ring));
}

/** The position with just these rings on. It also serves as a set of rings. */
export function positionWith(rings: readonly number[]): Position {
  return rings.reduce(toggle, ALL_OFF);
}

export function toDigits(rings: number, position: Position): string {
  return position.toString(2).padStart(rings, '0');
}

export function fromDigits(digits: string): Position {
  return parseInt(digits, 2);
}

/** The same digits, read from the other end. */
export function reversed(rings: number, position: Position): Position {
  return positionWith(ringsOn(position).map((ring) => rings + 1 - ring));
}
