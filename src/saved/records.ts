// All that outlives a tab, as records that each have a key of their own in storage.

import { weakMapMemoize } from 'reselect';
import * as v from 'valibot';
import { allOn } from '../core/position';
import { MAX_TYPED_LENGTH } from '../core/typedPosition';
import type { Draft } from '../run/draft';
import { laterVersion } from '../run/keeping';
import type { Run } from '../run/run';
import { Achievements, NO_ACHIEVEMENTS, ResultForm, mergeAchievements } from './achievements';
import { Count, DirectionForm, PositionForm, Rings } from './forms';
import { Lesson, Recipes } from './learning';
import { readRun, writeRun } from './runForm';
import { DEFAULT_SETTINGS, Settings } from './settings';

const VERSION = 1;
const RUN = 'run/';

export interface Saved {
  /** Last touched first. */
  readonly runs: readonly Run[];
  readonly settings: Settings;
  readonly achievements: Achievements;
  /** The rings that were last entered for matching, in any tab. */
  readonly entered: Draft | null;
  readonly lesson: Lesson | null;
  readonly recipes: Recipes;
}

export const NOTHING_SAVED: Saved = {
  runs: [],
  settings: DEFAULT_SETTINGS,
  achievements: NO_ACHIEVEMENTS,
  entered: null,
  lesson: null,
  recipes: { off: [], on: [], touched: 0 },
};

export const DraftForm = v.pipe(
  v.object({
    rings: Rings,
    direction: DirectionForm,
    goal: v.nullable(PositionForm),
    tapped: PositionForm,
    text: v.pipe(v.string(), v.maxLength(MAX_TYPED_LENGTH + 1)),
    touched: Count,
    isCancelled: v.optional(v.boolean()),
  }),
  v.check(({ rings, goal }) => (goal ?? 0) <= allOn(rings)),
);

/** The records of which there is only one, by name. */
const FORMS = {
  settings: Settings,
  achievements: Achievements,
  entered: DraftForm,
  lesson: Lesson,
  recipes: Recipes,
};

function isSingle(name: string): name is keyof typeof FORMS {
  return Object.hasOwn(FORMS, name);
}

export function isRecordName(name: string): boolean {
  return isSingle(name) || name.startsWith(RUN);
}

export function savedOf({ runs, settings, achievements, entered, lesson, recipes }: Saved): Saved {
  return { runs, settings, achievements, entered, lesson, recipes };
}

const textOf = (record: object): string => JSON.stringify({ version: VERSION, ...record });
const textOfRun = weakMapMemoize((run: Run) => textOf(writeRun(run)));

/** The text of each record that has anything to say, by name. */
export function writeRecords(saved: Saved): Map<string, string> {
  const texts = new Map(saved.runs.map((run) => [RUN + run.id, textOfRun(run)]));
  for (const name of Object.keys(FORMS).filter(isSingle)) {
    const record = saved[name];
    if (record && record !== NOTHING_SAVED[name]) texts.set(name, textOf(record));
  }
  return texts;
}

export const Fields = v.record(v.string(), v.unknown());
export type Fields = v.InferOutput<typeof Fields>;

const JsonFields = v.fallback(v.pipe(v.string(), v.parseJson(), Fields), {});

/** Anything that is not a JSON object has no fields. */
export function fieldsIn(text: string | null): Fields {
  return v.parse(JsonFields, text);
}

/** What could be read of a record, and why not all of it. */
export type Reading = Partial<Saved> & { readonly problem?: 'corrupt' | 'newer' };

export function readRecord(name: string, text: string): Reading {
  const data = fieldsIn(text);
  if (data.version !== VERSION) {
    return { problem: Number(data.version) > VERSION ? 'newer' : 'corrupt' };
  }
  if (!isSingle(name)) {
    const run = readRun(name.slice(RUN.length), data);
    return run ? { runs: [run] } : { problem: 'corrupt' };
  }
  const { success, output } = v.safeParse(FORMS[name], data);
  if (!success) return { problem: 'corrupt' };
  const lostResults = 'results' in output && !v.is(v.optional(v.array(ResultForm)), data.results);
  return { [name]: output, ...(lostResults && { problem: 'corrupt' }) };
}

function later<Ours extends { readonly touched: number } | null>(ours: Ours, theirs?: Ours): Ours {
  return theirs && theirs.touched >= (ours?.touched ?? 0) ? theirs : ours;
}

/** Of two versions of a record the later is kept whole. Only achievements are really merged. */
export function mergeSaved(ours: Saved, theirs: Partial<Saved>): Saved {
  const runs = new Map(ours.runs.map((run) => [run.id, run]));
  for (const run of theirs.runs ?? []) runs.set(run.id, laterVersion(run, runs.get(run.id) ?? run));
  return {
    runs: [...runs.values()].sort((a, b) => b.touched - a.touched),
    settings: later(ours.settings, theirs.settings),
    achievements: theirs.achievements
      ? mergeAchievements(ours.achievements, theirs.achievements)
      : ours.achievements,
    entered: later(ours.entered, theirs.entered),
    lesson: later(ours.lesson, theirs.lesson),
    recipes: later(ours.recipes, theirs.recipes),
  };
}
