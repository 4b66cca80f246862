import * as v from 'valibot';
import { CARDS, MOST_LINES } from '../core/cards';
import { Count } from './forms';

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
