import * as v from 'valibot';
import { CARDS, MOST_LINES } from '../core/cards';
import { DEFAULT_RINGS, MOST_RINGS, allOn } from '../core/position';
import { startOf } from '../run/draft';

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Rings = v.pipe(Count, v.minValue(1), v.maxValue(MOST_RINGS));
export const Direction = v.picklist(['on', 'off']);
/** All nine rings, so that the ring slider can pass over some and bring them back. */
export const Tapped = v.pipe(Count, v.maxValue(allOn(MOST_RINGS)));

const Lesson = v.object({
  task: v.string(),
  /** It deals the task's present position, so that a reload shows the same one. */
  seed: Count,
  /** The rounds of the task that have been won before this one. */
  round: Count,
  /** The moves made in this round. */
  made: Count,
  /** The rings rightly picked in this round, as the bits of a position. */
  picked: Count,
  /** How often the recipe has jammed. */
  jams: v.optional(Count, 0),
});
export type Lesson = Readonly<v.InferOutput<typeof Lesson>>;

const Names = v.fallback(v.array(v.string()), []);
const Recipe = v.pipe(v.array(v.picklist(CARDS)), v.maxLength(MOST_LINES));

/** A row for each thing that is remembered besides runs, settings and results. */
export const Progress = v.object({
  /** The shortcuts for up to so many rings have been earned. */
  earned: v.fallback(v.pipe(Count, v.maxValue(MOST_RINGS)), 0),
  /** The levels that have been won with a hint, as in "5 off". */
  hintedWins: Names,
  /** The puzzles of the first release's guides, whose links name no screen. */
  inheritedGuides: Names,
  /** The place in Learn. */
  lesson: v.fallback(v.nullable(Lesson), null),
  /** The mark of what else had been touched last, when Learn was. */
  lessonAfter: v.fallback(v.nullable(v.string()), null),
  /** The tasks that have been done, and not just skipped. */
  learned: Names,
  /** The person's real toy, as they entered it in Learn. */
  ownToy: v.fallback(v.object({ rings: Rings, direction: Direction, tapped: Tapped }), {
    rings: DEFAULT_RINGS,
    ...startOf('off'),
  }),
  recipes: v.fallback(v.object({ off: Recipe, on: Recipe }), { off: [], on: [] }),
});
export type Progress = Readonly<v.InferOutput<typeof Progress>>;

export const NO_PROGRESS: Progress = v.parse(Progress, {});

export function union(some: readonly string[], more: readonly string[]): string[] {
  return [...new Set([...some, ...more])];
}

/** The tasks of the course that Learn replaced: where each goes on, and what having done it counts as. */
const REPLACED = new Map([
  ['first', ['whose', 'whose', 'finish']],
  ['chant', ['turns', 'turns']],
  ['ownOff', ['enter']],
  ['five', ['writeOff']],
  ['nine', ['writeOff']],
  ['backOn', ['loose', 'loose']],
  ['ownOn', ['enter', 'dropped']],
]);

/** Takes in that course's `course` and `tasksDone`, which are left as they are for its tabs. */
export function withOldCourse(progress: Progress, course: unknown, tasksDone: unknown): Progress {
  const old = v.is(Lesson, course) ? v.parse(Lesson, course) : null;
  const task = old && REPLACED.get(old.task)?.[0];
  const done = v.parse(Names, tasksDone).flatMap((name) => REPLACED.get(name)?.slice(1) ?? name);
  return {
    ...progress,
    lesson: progress.lesson ?? (task ? { ...old, task, made: 0, picked: 0 } : old),
    learned: union(progress.learned, done),
  };
}
