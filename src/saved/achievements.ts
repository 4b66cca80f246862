import * as v from 'valibot';
import { CARDS, MOST_LINES } from '../core/cards';
import { COUNTINGS } from '../core/counting';
import { MOST_RINGS } from '../core/position';
import { HELPS, bestsOf } from '../run/results';

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Rings = v.pipe(Count, v.minValue(1), v.maxValue(MOST_RINGS));
export const DirectionForm = v.picklist(['on', 'off']);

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
  results: v.fallback(v.array(ResultForm), []),
  /** When the results were last cleared. */
  clearedAt: v.fallback(Count, 0),
  /** The tasks of Learn that have been done, and not just skipped. */
  learned: v.fallback(v.array(v.string()), []),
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

/** The place in Learn. */
export const Lesson = v.object({
  task: v.string(),
  /** It chooses the task's position, so that a reload shows the same one. */
  seed: Count,
  /** The rounds of the task that have been won before this one. */
  round: Count,
  /** The right answers in this round. */
  made: Count,
  touched: Count,
});
export type Lesson = Readonly<v.InferOutput<typeof Lesson>>;

/** A line that has been removed stays empty, so that the others keep their numbers. */
const Lines = v.pipe(v.array(v.nullable(v.picklist(CARDS))), v.maxLength(MOST_LINES));

export const Recipes = v.object({ off: Lines, on: Lines, touched: Count });
export type Recipes = Readonly<v.InferOutput<typeof Recipes>>;
