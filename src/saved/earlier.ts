// Reads what earlier releases saved under their two keys, and reshapes it into today's records.
// Nothing writes or deletes those keys.

import * as v from 'valibot';
import { COUNTINGS, wholeSolve } from '../core/counting';
import { DEFAULT_RINGS, allOn, uniformity, type Direction } from '../core/position';
import { draftPosition, runOfDraft, type Draft } from '../run/draft';
import { routeOf } from '../run/route';
import { followedTo, newRun, positionOf, type Run } from '../run/run';
import { Achievements, NO_ACHIEVEMENTS, ResultForm, mergeAchievements } from './achievements';
import { Count, goodItemsOf } from './forms';
import { Recipes, type Lesson } from './learning';
import { DraftForm, Fields, NOTHING_SAVED, fieldsIn, mergeSaved, type Saved } from './records';
import { readRun } from './runForm';
import { DEFAULT_SETTINGS, Settings } from './settings';

const fieldsOf = (data: unknown): Fields => (v.is(Fields, data) ? data : {});
const listOf = (data: unknown): unknown[] => (Array.isArray(data) ? data : []);

const SCREENS: Record<string, string> = { try: 'game', follow: 'guide' };

/** For each earlier task of Learn: the task where its place opens, and those that it counts as. */
const TASKS: Record<string, readonly [opens: string, ...done: string[]]> = {
  oneOn: ['ringOne', 'ringOne'],
  rule: ['stuck', 'stuck', 'two'],
  movable: ['stuck', 'other'],
  turns: ['turns', 'turns'],
  chant: ['turns', 'turns'],
  first: ['countOff', 'countOff'],
  whose: ['countOff', 'countOff'],
  finish: ['countOff'],
  backOn: ['loose', 'loose'],
  loose: ['loose', 'loose'],
  dropped: ['countOn', 'countOn'],
  ownOn: ['end', 'countOn'],
  ownOff: ['end'],
  enter: ['end'],
  own: ['end'],
  end: ['end'],
  five: ['writeOff'],
  nine: ['writeOff'],
  writeOff: ['writeOff', 'writeOff'],
  writeOn: ['writeOn', 'writeOn'],
  recurse: ['writeOn'],
};

// The second key knew a run by its mark: its puzzle, its cursor and its position.
function puzzleOf({ screen, route }: Run): string {
  return `${screen} ${route.rings} ${route.start} ${route.goal} `;
}
function markOf(run: Run): string {
  return `${puzzleOf(run)}${run.cursor} ${positionOf(run)}`;
}

/** Whether those of a run's moves take rings 1 to some k from all on to all off, or back. */
function isShortcut({ route, cursor }: Run, span: unknown): boolean {
  const [begin = 0, end = 0] = listOf(span).map(Number);
  const first = route.singles[begin];
  const last = end <= cursor && route.singles[end - 1];
  if (!first || !last) return false;
  const rings = Math.log2((first.before ^ last.after) + 1);
  return Number.isInteger(rings) && rings > 1 && !!uniformity(rings, first.before & allOn(rings));
}

/**
 * What the second key adds to a run. The keys can disagree after a failed write, so a note whose
 * mark no run has goes to the latest run of its puzzle, as far as it still fits.
 */
function notesOn(run: Run, old: Fields, all: readonly Run[], second: Fields): Fields {
  function noteIn(list: unknown): Fields | undefined {
    const notes = listOf(list).map(fieldsOf);
    const isLatest = all.find((other) => puzzleOf(other) === puzzleOf(run)) === run;
    const isStray = ({ mark }: Fields): boolean =>
      isLatest && String(mark).startsWith(puzzleOf(run)) && !all.some((it) => markOf(it) === mark);
    return notes.find(({ mark }) => mark === markOf(run)) ?? notes.find(isStray);
  }
  const help = run.hinted ? noteIn(second.help) : undefined;
  const rival = noteIn(second.challenges);
  const review = noteIn(second.reviews);
  const shortcuts = listOf(help?.shortcuts).filter((span) => isShortcut(run, span));
  const isReview = String(review?.moves).startsWith(String(old.moves)) && review;
  return {
    shortcuts,
    hinted: shortcuts.length > 0 ? help?.hinted : run.hinted,
    rival: rival && { ...rival, helped: false },
    ...(isReview && { moves: review.moves, replayAt: run.cursor }),
  };
}

/** A guide once recorded the moves to a corrected position. It now begins where those ended. */
function withoutDetour(run: Run): Run {
  const { rings, goal, detour } = run.route;
  const start = detour.at(-1)?.after;
  if (run.screen !== 'guide' || start === undefined) return run;
  const guide = followedTo(newRun(routeOf(rings, start, goal), run), run.cursor - detour.length);
  return { ...guide, id: run.id, screen: 'guide', touched: run.touched };
}

function settingsIn(first: Fields, second: Fields): Settings {
  const { pace, handPace, ...chosen } = fieldsOf(first.settings);
  return v.parse(Settings, {
    ...chosen,
    speed: pace,
    stride: second.stride,
    // The first key had no value faster than 2000.
    handPace: handPace === 2000 && second.handPace === 1000 ? 1000 : handPace,
    // Choosing a speed used to turn Auto off.
    auto: second.auto ?? (pace && pace !== DEFAULT_SETTINGS.speed ? false : null),
  });
}

function achievementsIn(first: Fields, second: Fields): Achievements {
  const hinted = listOf(second.hintedWins).flatMap((level) => {
    const [rings, direction] = String(level).split(' ');
    const win = { rings: Number(rings), direction, moves: Number.MAX_SAFE_INTEGER, seconds: 0 };
    return COUNTINGS.map((counting) => ({ ...win, counting }));
  });
  const lists = { none: first.bests, shortcuts: second.shortcutBests, hints: hinted };
  const wins = Object.entries(lists).flatMap(([help, list]) =>
    listOf(list).map((old) => ({ ...fieldsOf(old), help, wonAt: 0 })),
  );
  const results = v
    .parse(goodItemsOf(ResultForm), wins)
    .filter(({ rings, counting, moves }) => moves >= wholeSolve(rings, counting));
  const done = [...listOf(second.learned), ...listOf(second.tasksDone)];
  return mergeAchievements(NO_ACHIEVEMENTS, {
    // A release without shortcuts saved only the results that earn them.
    earned: Math.max(v.parse(Achievements, second).earned, ...results.map(({ rings }) => rings)),
    results,
    learned: done.flatMap((task) => TASKS[String(task)]?.slice(1) ?? []),
  });
}

function draftIn(data: unknown, touched: number): Draft | null {
  const draft = { text: '', ...fieldsOf(data), goal: null, touched };
  return v.is(DraftForm, draft) ? v.parse(DraftForm, draft) : null;
}

/** The toy that a person entered in Learn becomes a guide, with the moves that they made on it. */
function ownToyIn(second: Fields, settings: Settings, touched: number): Run[] {
  const toy = draftIn(second.ownToy, touched);
  if (
    !toy ||
    (toy.rings === DEFAULT_RINGS && toy.direction === 'off' && toy.tapped === allOn(toy.rings))
  )
    return [];
  const { task, made } = fieldsOf(second.lesson);
  const run = runOfDraft(toy, settings);
  const cursor = task === 'own' && v.is(Count, made) ? Math.min(made, run.route.singles.length) : 0;
  const guide: Run = { ...followedTo(run, cursor), screen: 'guide', touched };
  return [{ ...guide, id: `earlier ${markOf(guide)}` }];
}

/** The text under each of the two keys. */
type EarlierTexts = readonly (string | null)[];

interface Import {
  readonly saved: Saved;
  /** Of all the runs that the texts hold. */
  readonly ids: readonly string[];
  readonly isDamaged: boolean;
}

interface Reading extends Saved {
  /** Some part could not be read. */
  readonly isDamaged: boolean;
}

/** Those keys noted only the order of things, so the times run back from `now` in that order. */
function readEarlier(texts: EarlierTexts, now: number): Reading {
  const [first = {}, second = {}] = texts.map(fieldsIn);
  const settings = settingsIn(first, second);
  const timeOf = (index: number): number => now - 2 * (index + 1);

  // The first key's version 1 had one run, and one set aside.
  const forms = [
    first.run,
    first.discarded,
    ...listOf(first.runs),
    ...Object.values(fieldsOf(first.offers)),
  ]
    .filter(Boolean)
    .map(fieldsOf)
    .map((old, index): Fields => {
      const screen = String(old.screen ?? old.mode);
      const { counting, stride } = settings;
      const added = { counting, stride, hinted: old.helped, shortcuts: [], touched: timeOf(index) };
      return { ...old, ...added, screen: SCREENS[screen] ?? screen };
    });
  const plain = forms.map((form) => readRun('', form));
  const valid = plain.filter((run) => run !== null);
  const runs = forms.flatMap((form, index) => {
    const run = plain[index];
    if (!run) return [];
    const noted = readRun('', { ...form, ...notesOn(run, form, valid, second) }) ?? run;
    return withoutDetour({ ...noted, id: `earlier ${markOf(run)}` });
  });

  // Rings being matched noted the runs that they came after, and at first came after any guide.
  const isAfter = (run: Run): boolean =>
    second.draftAfter ? listOf(second.draftAfter).includes(markOf(run)) : run.screen === 'guide';
  const preceded = valid.find(isAfter)?.touched ?? timeOf(forms.length);
  const entered = draftIn(first.draft, preceded + 1);

  const place = second.lesson ?? second.course;
  const lastMark = `${valid[0] && markOf(valid[0])} ${entered && draftPosition(entered)}`;
  const task = TASKS[String(fieldsOf(place).task)]?.[0] ?? 'ringOne';
  const lesson: Lesson = {
    task,
    seed: 1,
    round: 0,
    made: 0,
    touched: second.lessonAfter === lastMark ? now : 0,
  };
  const recipes = { ...fieldsOf(second.recipes), touched: 0 };

  return {
    // A run on offer was among the runs too.
    runs: [
      ...runs.filter((run) => runs.find(({ id }) => id === run.id) === run),
      ...ownToyIn(second, settings, timeOf(forms.length + 1)),
    ],
    settings,
    achievements: achievementsIn(first, second),
    entered,
    lesson: place ? lesson : null,
    recipes: v.is(Recipes, recipes) ? v.parse(Recipes, recipes) : NOTHING_SAVED.recipes,
    isDamaged:
      plain.includes(null) || [first, second].some(({ version }, key) => texts[key] && !version),
  };
}

/** Adds to what is saved, as older than all of it. Runs that were imported before are left out. */
export function importEarlier(
  saved: Saved,
  texts: EarlierTexts,
  importedIds: unknown,
  now: number,
): Import {
  const times = [...saved.runs, saved.entered, saved.lesson].map((it) => it?.touched || Infinity);
  const { isDamaged, ...earlier } = readEarlier(texts, Math.min(now, ...times) - 1);
  const linesOf = (way: Direction): Recipes[Direction] =>
    (saved.recipes[way].some(Boolean) ? saved : earlier).recipes[way];
  const known = [...listOf(importedIds), ...saved.runs.map(({ id }) => id)];
  const added = earlier.runs.filter(({ id }) => !known.includes(id));
  return {
    saved: {
      ...mergeSaved(saved, { runs: added, achievements: earlier.achievements }),
      settings: saved.settings === NOTHING_SAVED.settings ? earlier.settings : saved.settings,
      recipes: { ...saved.recipes, off: linesOf('off'), on: linesOf('on') },
      entered: saved.entered ?? earlier.entered,
      lesson: saved.lesson ?? earlier.lesson,
    },
    ids: earlier.runs.map(({ id }) => id),
    isDamaged,
  };
}
