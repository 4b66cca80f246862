import * as v from 'valibot';
import { COUNTINGS } from '../core/counting';
import { MOST_RINGS } from '../core/position';
import { HELPS, bestsOf } from '../run/results';
import { Count, DirectionForm, Rings, goodItemsOf } from './forms';

export const ResultForm = v.object({
  rings: Rings,
  direction: DirectionForm,
  counting: v.picklist(COUNTINGS),
  help: v.picklist(HELPS),
  moves: Count,
  seconds: Count,
  wonAt: Count,
});

/** What a person has achieved. */
export const Achievements = v.object({
  /** The shortcuts for up to so many rings have been earned. */
  earned: v.fallback(v.pipe(Count, v.maxValue(MOST_RINGS)), 0),
  results: v.optional(goodItemsOf(ResultForm), []),
  /** When the results were last cleared. */
  clearedAt: v.fallback(Count, 0),
  /** The tasks of Learn that have been done, and not just skipped. */
  learned: v.optional(goodItemsOf(v.string()), []),
});
export type Achievements = Readonly<v.InferOutput<typeof Achievements>>;

export const NO_ACHIEVEMENTS: Achievements = v.parse(Achievements, {});

/** The better of each. A result from before the last clearing does not come back. */
export function mergeAchievements(
  achievements: Achievements,
  more: Partial<Achievements>,
): Achievements {
  const other = { ...NO_ACHIEVEMENTS, ...more };
  const clearedAt = Math.max(achievements.clearedAt, other.clearedAt);
  const results = [...achievements.results, ...other.results];
  return {
    earned: Math.max(achievements.earned, other.earned),
    results: bestsOf(results.filter(({ wonAt }) => wonAt >= clearedAt)),
    clearedAt,
    learned: [...new Set([...achievements.learned, ...other.learned])].sort(),
  };
}
