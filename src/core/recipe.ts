// An interpreter for the two procedures as a person writes them. It does not know the answer.

import { moveOfRing, type Move } from './move';
import { plan } from './plan';
import {
  allOn,
  allRings,
  isOn,
  opposite,
  ringsOn,
  type Direction,
  type Position,
} from './position';
import { refusalOf, ringsInTheWay, type Refusal } from './rule';

/** "n-2 off" takes rings 1 to n − 2 off, and "ring on" puts ring n on. Saves hold these names. */
export const CARDS = [
  'n-2 off',
  'n-2 on',
  'n-1 off',
  'n-1 on',
  'ring off',
  'ring on',
  'n off',
  'n on',
] as const;
export type Card = (typeof CARDS)[number];
export type Recipes = Readonly<Record<Direction, readonly Card[]>>;

export const MOST_LINES = 5;
export const TRIAL_RINGS = 5;

export interface Meaning {
  readonly isCall: boolean;
  /** How many rings fewer than n it is for. */
  readonly less: number;
  readonly direction: Direction;
}

export function meaningOf(card: Card): Meaning {
  return {
    isCall: !card.startsWith('ring'),
    less: Number(/\d/.exec(card)?.[0] ?? 0),
    direction: card.endsWith('on') ? 'on' : 'off',
  };
}

/** Why a recipe stops, and the rings that are to blame. */
export type Jam = { readonly rings: readonly number[]; readonly direction: Direction } & (
  | { readonly is: 'endless' | 'already' | 'unfinished' }
  /** A call for rings 1 to `size` found them not all on, or not all off. */
  | { readonly is: 'promise'; readonly size: number }
  | { readonly is: 'rule'; readonly refusal: Refusal }
);

export interface Trial {
  /** The moves of each line that ran. A jam is at the line after them. */
  readonly lines: readonly (readonly Move[])[];
  readonly jam: Jam | null;
}

function jamAt(position: Position, { isCall, less, direction }: Meaning, n: number): Jam | null {
  if (!isCall) {
    if (isOn(position, n) === (direction === 'on')) return { is: 'already', rings: [n], direction };
    const refusal = refusalOf(position, n);
    return refusal && { is: 'rule', refusal, rings: ringsInTheWay(refusal), direction };
  }
  if (less === 0) return { is: 'endless', rings: [], direction };
  const size = n - less;
  const rings = ringsOn((position & allOn(size)) ^ allRings(size, opposite(direction)));
  return rings.length > 0 ? { is: 'promise', size, rings, direction } : null;
}

/** Runs one recipe's lines, and trusts each smaller call to keep its promise. */
export function tryRecipe(direction: Direction, cards: readonly Card[], n = TRIAL_RINGS): Trial {
  const lines: (readonly Move[])[] = [];
  let position = allRings(n, opposite(direction));
  for (const meaning of cards.map(meaningOf)) {
    const jam = jamAt(position, meaning, n);
    if (jam) return { lines, jam };
    const after = meaning.isCall
      ? position ^ allOn(n - meaning.less)
      : moveOfRing(position, n).after;
    lines.push(plan(n, position, after).moves);
    position = after;
  }
  const rings = ringsOn(position ^ allRings(n, direction));
  return { lines, jam: rings.length > 0 ? { is: 'unfinished', rings, direction } : null };
}

/** Really runs two recipes that have passed, trusting nothing. Gives the rings that each line moves. */
export function runRecipes(recipes: Recipes, direction: Direction, n: number): number[][] {
  if (n <= 0) return [];
  return recipes[direction]
    .map(meaningOf)
    .map((line) => (line.isCall ? runRecipes(recipes, line.direction, n - line.less).flat() : [n]));
}
