import type { Move } from '../../core/move';

export const VERB = { on: 'put', off: 'take' };
export const DOING = { on: 'putting', off: 'taking' };

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? '' : 's'}`;
export const moves = (n: number): string => count(n, 'move');

/** British, which has no comma before "and". */
const listed = new Intl.ListFormat('en-GB');

export function named(rings: readonly number[]): string {
  return `${rings.length === 1 ? 'ring' : 'rings'} ${listed.format(rings.map(String))}`;
}

export function movers({ ring, paired }: Move): string {
  return named(paired ? [1, 2] : [ring]);
}

export function phrase(verbs: typeof VERB, move: Move): string {
  return `${verbs[move.direction]} ${movers(move)} ${move.direction}`;
}

/** Rings 1 to n. */
export function span(rings: number): string {
  return ['ring 1', 'rings 1 and 2'][rings - 1] ?? `rings 1 to ${rings}`;
}

export const NUMBERS = 'no one two three four five six seven eight nine'.split(' ');
