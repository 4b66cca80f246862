import type { Counting } from '../core/counting';
import type { Direction } from '../core/position';

export interface Best {
  readonly rings: number;
  readonly direction: Direction;
  readonly counting: Counting;
  readonly moves: number;
  readonly seconds: number;
}

export type Contest = Pick<Best, 'rings' | 'direction' | 'counting'>;

export function bestIn(bests: readonly Best[], contest: Contest): Best | undefined {
  return bests.find(
    ({ rings, direction, counting }) =>
      rings === contest.rings && direction === contest.direction && counting === contest.counting,
  );
}

/** Fewer moves win, and then less time. Returns the same array when nothing was bettered. */
export function withResult(bests: readonly Best[], result: Best): readonly Best[] {
  const held = bestIn(bests, result);
  if (held && (result.moves - held.moves || result.seconds - held.seconds) >= 0) return bests;
  return [...bests.filter((best) => best !== held), result];
}

export function mergeBests(bests: readonly Best[], others: readonly Best[]): readonly Best[] {
  return others.reduce(withResult, bests);
}
