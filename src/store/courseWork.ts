// Working through Learn. The place is all that is saved, and the toy is made from it.

import { turnAt } from '../core/method';
import { moveOfRing, movesOfRings } from '../core/move';
import {
  ALL_OFF,
  MOST_RINGS,
  isOn,
  toggle,
  uniformity,
  type Direction,
  type Position,
} from '../core/position';
import { refusalOf } from '../core/rule';
import { startOf } from '../run/draft';
import { lastMark } from '../run/places';
import { routeOf } from '../run/route';
import { newRun, withHandMoves } from '../run/run';
import { union, type Lesson, type Progress } from '../saved/progress';
import type { Verdict } from './courseState';
import { TASKS, standingAt, taskNamed, type Chapter, type Standing } from './courseTasks';
import { lookAt, showHow } from './help';
import { moveRing } from './moves';
import { selectPosition } from './selectors';
import { atRest, type State } from './state';

/** The modulus and multiplier of the "minimal standard" random number generator. */
const SEEDS = 2 ** 31 - 1;
const STIR = 48_271;

/** The seed's last bit changes with each round, so that a task can deal two kinds in turn. */
function freshPlace(task: string, seed: number, round = 0): Lesson {
  const stirred = (seed * STIR) % SEEDS || 1;
  const next = round > 0 && stirred % 2 === seed % 2 ? stirred + 1 : stirred;
  return { task, seed: next, round, made: 0, picked: ALL_OFF, jams: 0 };
}

export function standingOf({ course, progress }: State): Standing {
  return standingAt(course.place ?? freshPlace('parts', 1), progress.ownToy);
}

/** The rings that were picked, or else those that the words are about. */
function ringsToMark({ place, task, deal, step }: Standing, verdict: Verdict | null): Position {
  const isExample = (task.name === 'whose' || task.name === 'dropped') && place.round === 0 && step;
  if (!verdict && !isExample)
    return step && deal.start === ALL_OFF && place.made === 0 ? 1 : place.picked;
  if (!step)
    return verdict?.is === 'wrongRing' && task.name === 'onOff'
      ? toggle(ALL_OFF, verdict.ring)
      : deal.picks;
  const counts = place.made === 0 && task.chapter !== 'hands';
  return (counts ? turnAt(deal.start, deal.goal).counted : [step]).reduce(toggle, ALL_OFF);
}

/** Notes a place, here and in what is saved. */
export function standAt(state: State, place: Lesson, verdict: Verdict | null = null): State {
  const standing = standingAt(place, state.progress.ownToy);
  const { task, step, score, rounds } = standing;
  const learned = union(state.progress.learned, score >= rounds ? [task.name] : []);
  const toy = { marked: ringsToMark(standing, verdict), drags: step !== undefined, ...task.toy };
  return {
    ...state,
    course: { run: state.course.run, toy, place, verdict, inRecipe: task.chapter === 'recipe' },
    progress: { ...state.progress, learned, lesson: place, lessonAfter: lastMark(state) },
  };
}

/** Sets the toy up as it stands at a place. */
export function goTo(state: State, place: Lesson): State {
  const { rings, start, goal, steps } = standingAt(place, state.progress.ownToy).deal;
  const run = withHandMoves(
    newRun(routeOf(rings, start, goal)),
    movesOfRings(start, steps.slice(0, place.made)),
  );
  return standAt(atRest({ ...state, course: { ...state.course, run } }), place);
}

function isPossible({ place, task, deal, rounds }: Standing): boolean {
  const fitsDeal = place.made <= deal.steps.length && (place.picked & deal.picks) === place.picked;
  return task.name === place.task && place.round < rounds && fitsDeal;
}

/** Takes up the saved place, or begins. That touches nothing. `chance` is from 0 up to 1. */
export function enterCourse(state: State, chance: number): State {
  const { lesson, ownToy } = state.progress;
  const saved = taskNamed(lesson?.task ?? '');
  const name = state.course.inRecipe && saved.chapter !== 'recipe' ? 'writeOff' : saved.name;
  const resumes = lesson?.task === name && isPossible(standingAt(lesson, ownToy));
  return {
    ...goTo(state, resumes ? lesson : freshPlace(name, Math.floor(chance * SEEDS))),
    progress: state.progress,
  };
}

export function openTask(state: State, name: string | undefined): State {
  return name ? goTo(state, freshPlace(name, standingOf(state).place.seed)) : state;
}

export function openChapter(state: State, chapter: Chapter): State {
  return openTask(state, TASKS.find((task) => task.chapter === chapter)?.name);
}

/** A task with nothing to answer need not have been seen. */
export function isChapterDone(learned: readonly string[], chapter: Chapter): boolean {
  return TASKS.every(
    (task) => task.chapter !== chapter || task.name === 'end' || learned.includes(task.name),
  );
}

/** Goes to the next task or the one before, done or not. */
export function skip(state: State, by: 1 | -1): State {
  const { task } = standingOf(state);
  return openTask(state, TASKS[TASKS.findIndex(({ name }) => name === task.name) + by]?.name);
}

/** The main button: the next round, or the next task. */
export function goOn(state: State): State {
  const { place, roundWon, score, rounds } = standingOf(state);
  if (!roundWon) return state;
  return score < rounds ? goTo(state, freshPlace(place.task, place.seed, score)) : skip(state, 1);
}

/** As a presenter's clicker asks. */
export function turnPage(state: State, by: 1 | -1): State {
  return by === 1 && standingOf(state).roundWon ? goOn(state) : skip(state, by);
}

export function changeOwnToy(state: State, change: Partial<Progress['ownToy']>): State {
  const ownToy = { ...state.progress.ownToy, ...change };
  return goTo({ ...state, progress: { ...state.progress, ownToy } }, standingOf(state).place);
}

/** Until a ring is tapped, the toy is taken to be at the start of its way. */
export function turnOwnToy(state: State, direction: Direction): State {
  const isTapped = !uniformity(MOST_RINGS, state.progress.ownToy.tapped);
  return changeOwnToy(state, isTapped ? { direction } : startOf(direction));
}

/** A wrong answer moves nothing, so the person is never led off the task, and it costs nothing. */
export function answer(state: State, ring: number): State {
  const { place, task, deal, step, roundWon } = standingOf(state);
  if (ring > deal.rings || task.chapter === 'recipe') return state;
  if (task.name === 'enter')
    return changeOwnToy(state, { tapped: toggle(state.progress.ownToy.tapped, ring) });
  if (roundWon) return state;
  if (step === ring) return standAt(moveRing(state, ring), { ...place, made: place.made + 1 });
  if (isOn(deal.picks, ring)) {
    return standAt(atRest(state), { ...place, picked: place.picked | toggle(ALL_OFF, ring) });
  }
  // The first chapter has not yet spoken of moving.
  const isRefused = task.chapter !== 'onOff' && refusalOf(selectPosition(state), ring);
  return isRefused
    ? standAt(moveRing(state, ring), place)
    : standAt(atRest(state), place, { is: 'wrongRing', ring });
}

/** Shows the task's first move close up, even once it has been made. */
export function showTaskMove(state: State): State {
  const { start, steps } = standingOf(state).deal;
  return lookAt(state, [moveOfRing(start, steps[0] ?? 1)]);
}

/** The first press gives the answer, and the second shows a move's hand motion. */
export function hintTask(state: State): State {
  const { place, task, step, roundWon } = standingOf(state);
  if (roundWon || task.name === 'recurse') return state;
  if (state.course.verdict?.is === 'hint' && step) return showHow(state);
  return standAt(atRest(state), place, { is: 'hint' });
}

export function undoStep(state: State): State {
  const { place } = standingOf(state);
  return place.made > 0 ? goTo(state, { ...place, made: place.made - 1 }) : state;
}
