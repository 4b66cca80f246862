// An interpreter for the two procedures as a person writes them. Only its hints know the answer.

import type { Card, Recipe } from './cards';
import type { Move } from './move';
import { plan } from './plan';
import {
  allOn,
  allRings,
  isOn,
  opposite,
  ringsOn,
  toggle,
  type Direction,
  type Position,
} from './position';
import { refusalOf, ringsInTheWay, type Refusal } from './rule';
import { linesOf, type Line } from './solver';

export const TRIAL_RINGS = 5;

/** What a card asks for, on a toy of n rings. With n = 0, its rings are relative to n. */
export function lineOfCard(card: Card, n = 0): Line {
  return {
    isCall: !card.startsWith('ring'),
    rings: n - Number(/\d/.exec(card)?.[0] ?? 0),
    direction: card.endsWith('on') ? 'on' : 'off',
  };
}

/** Why a recipe stops, and the rings that are to blame. */
export type Jam = { readonly rings: readonly number[]; readonly direction: Direction } & (
  | { readonly is: 'endless' | 'already' | 'unfinished' | 'needless' }
  /** A call for rings 1 to `size` found them not all on, or not all off. */
  | { readonly is: 'promise'; readonly size: number }
  | { readonly is: 'rule'; readonly refusal: Refusal }
);

export interface Trial {
  /** The moves of each line that ran. A jam is at the line after them. */
  readonly lines: readonly (readonly Move[])[];
  readonly jam: Jam | null;
}

function jamAt(
  position: Position,
  { isCall, rings: size, direction }: Line,
  n: number,
): Jam | null {
  if (!isCall) {
    if (isOn(position, n) === (direction === 'on')) return { is: 'already', rings: [n], direction };
    const refusal = refusalOf(position, n);
    return refusal && { is: 'rule', refusal, rings: ringsInTheWay(refusal), direction };
  }
  if (size === n) return { is: 'endless', rings: [], direction };
  const rings = ringsOn((position & allOn(size)) ^ allRings(size, opposite(direction)));
  return rings.length > 0 ? { is: 'promise', size, rings, direction } : null;
}

/** Runs one recipe's lines, and trusts each smaller call to keep its promise. */
export function tryRecipe(direction: Direction, recipe: Recipe, n = TRIAL_RINGS): Trial {
  const lines: (readonly Move[])[] = [];
  const goal = allRings(n, direction);
  let position = allRings(n, opposite(direction));
  for (const card of recipe) {
    if (!card) {
      lines.push([]);
      continue;
    }
    if (position === goal) return { lines, jam: { is: 'needless', rings: [], direction } };
    const line = lineOfCard(card, n);
    const jam = jamAt(position, line, n);
    if (jam) return { lines, jam };
    const after = line.isCall ? position ^ allOn(line.rings) : toggle(position, n);
    lines.push(plan(n, position, after).moves);
    position = after;
  }
  const rings = ringsOn(position ^ goal);
  return { lines, jam: rings.length > 0 ? { is: 'unfinished', rings, direction } : null };
}

/** The first line that is not the solver's own, which is the one to give a hint for. */
export function firstLineAmiss(direction: Direction, recipe: Recipe): number {
  const right = linesOf(TRIAL_RINGS, direction);
  const amiss = right.findIndex((line, at) => {
    const card = recipe[at];
    const written = card && lineOfCard(card, TRIAL_RINGS);
    return (
      written?.isCall !== line.isCall ||
      written.rings !== line.rings ||
      written.direction !== line.direction
    );
  });
  return amiss < 0 ? right.length : amiss;
}
