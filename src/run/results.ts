import type { Counting } from '../core/counting';
import type { Direction } from '../core/position';

export const HELPS = ['none', 'shortcuts', 'hints'] as const;

/** Results are compared only with others of the same contest. */
export interface Contest {
  readonly rings: number;
  readonly direction: Direction;
  readonly counting: Counting;
  readonly help: (typeof HELPS)[number];
}

/** A whole game that was won. */
export interface GameResult extends Contest {
  readonly moves: number;
  readonly seconds: number;
  readonly wonAt: number;
}

export function bestIn(results: readonly GameResult[], contest: Contest): GameResult | undefined {
  return results.find(
    ({ rings, direction, counting, help }) =>
      rings === contest.rings &&
      direction === contest.direction &&
      counting === contest.counting &&
      help === contest.help,
  );
}

/** The best of each contest: fewer moves win, then less time, and then the earlier. */
export function bestsOf(results: readonly GameResult[]): GameResult[] {
  const bestFirst = results.toSorted(
    (a, b) => a.moves - b.moves || a.seconds - b.seconds || a.wonAt - b.wonAt,
  );
  return bestFirst.filter((result) => bestIn(bestFirst, result) === result);
}
