// Working through Learn. Only the place is saved, and all else follows from it.

import { weakMapMemoize } from 'reselect';
import { moveOfRing, movesOfRings } from '../../core/move';
import { refusalOf, type Refusal } from '../../core/rule';
import { routeOf } from '../../run/route';
import { newRun, withHandMoves } from '../../run/run';
import { mergeAchievements } from '../../saved/achievements';
import type { Lesson } from '../../saved/learning';
import { moveRing } from '../moves';
import { enter } from '../runs';
import { findScreen, screenOf, selectPosition } from '../selectors';
import { showMoves } from '../showHow';
import { atRest, nextTime, type State } from '../state';
import type { LearnScreen, Verdict } from './screen';
import { TASKS, type Chapter, type Question, type Task, type TaskName } from './tasks';

/** A place in Learn, with all that follows from it. */
export interface Exercise extends Question {
  readonly place: Lesson;
  readonly task: Task & { readonly name: TaskName };
  /** The ring to press next, until the round is won. */
  readonly answer: number | undefined;
  readonly rounds: number;
}

const exerciseAt = weakMapMemoize((place: Lesson): Exercise => {
  const task: Exercise['task'] = TASKS.find(({ name }) => name === place.task) ?? TASKS[0];
  const question = task.ask(place.seed, place.round);
  return {
    ...question,
    place,
    task,
    answer: question.answers[place.made],
    rounds: task.rounds ?? 1,
  };
});

export function selectExercise(state: State): Exercise {
  return exerciseAt(screenOf(state, 'learn').place);
}

export function selectVerdict(state: State): Verdict | undefined {
  return screenOf(state, 'learn').verdict;
}

export function changeLearn(state: State, changes: Partial<LearnScreen>): State {
  return { ...state, screen: { ...screenOf(state, 'learn'), ...changes } };
}

/** Sets the toy up as it stands at a place. */
export function setUp(state: State, place: Lesson): State {
  const { task, rings, start, goal, answers } = exerciseAt(place);
  const made = movesOfRings(start, task.name === 'stuck' ? [] : answers.slice(0, place.made));
  const run = withHandMoves(newRun(routeOf(rings, start, goal)), made);
  return enter(state, { name: 'learn', place, run });
}

/** Saves the place, and the task as done if its last round is won. */
export function savePlace(state: State): State {
  const { place, task, answer, rounds } = selectExercise(state);
  const isDone = !answer && !task.writes && place.round === rounds - 1;
  return {
    ...state,
    lesson: { ...place, touched: nextTime(state) },
    achievements: isDone
      ? mergeAchievements(state.achievements, { learned: [task.name] })
      : state.achievements,
  };
}

/** The time is chance enough to choose a position by. */
function placeAt({ now }: State, task: string, round = 0): Lesson {
  return { task, seed: now, round, made: 0, touched: 0 };
}

/** Takes up this tab's place or the saved one, or begins. */
export function openLearn(state: State, atRecipe: boolean): State {
  const left = findScreen(state, 'learn');
  const place = left?.place ?? state.lesson ?? placeAt(state, TASKS[0].name);
  if (atRecipe && !exerciseAt(place).task.writes) return setUp(state, placeAt(state, 'writeOff'));
  return left ? enter(state, left) : setUp(state, place);
}

function openTask(state: State, task: Task | undefined): State {
  return task ? savePlace(setUp(state, placeAt(state, task.name))) : state;
}

export function openChapter(state: State, chapter: Chapter): State {
  return openTask(
    state,
    TASKS.find((task) => task.chapter === chapter),
  );
}

/** The closing page has nothing to answer, and so need not have been seen. */
export function isChapterDone(learned: readonly string[], chapter: Chapter): boolean {
  const tasks = TASKS.filter((task) => task.chapter === chapter && task.name !== 'end');
  return tasks.every(({ name }) => learned.includes(name));
}

/** Goes to the next task or the one before, done or not. */
export function skipTask(state: State, by: 1 | -1): State {
  const { task } = selectExercise(state);
  return openTask(state, TASKS[TASKS.findIndex(({ name }) => name === task.name) + by]);
}

/** Next: another round if this one is won and there are more, or else the next task. */
export function goOn(state: State): State {
  const { place, answer, rounds } = selectExercise(state);
  if (answer || place.round + 1 >= rounds) return skipTask(state, 1);
  return savePlace(setUp(state, placeAt(state, place.task, place.round + 1)));
}

/** A wrong answer moves nothing, so the person is never led off the task. */
export function answerWith(state: State, ring: number): State {
  const { place, answer } = selectExercise(state);
  if (!answer) return state;
  if (ring !== answer) return changeLearn(atRest(state), { verdict: { is: 'wrong', ring } });
  const next = { ...place, made: place.made + 1 };
  return savePlace(changeLearn(moveRing(state, ring), { place: next, verdict: undefined }));
}

export function undoAnswer(state: State): State {
  const { place } = selectExercise(state);
  return place.made > 0 ? savePlace(setUp(state, { ...place, made: place.made - 1 })) : state;
}

/** Shows the hand motion of ring 1, from where it is. */
export function showRingOne(state: State): State {
  return showMoves(state, [moveOfRing(selectPosition(state), 1)]);
}

/** Whether the words name the ring to press: in a first example, after a mistake, or as a hint. */
export function selectNamesAnswer(state: State): boolean {
  const { task, place, answer } = selectExercise(state);
  if (!answer || selectVerdict(state)) return Boolean(answer);
  if (task.name === 'other') return false;
  return task.chapter === 'onOff' || task.chapter === 'stick' || place.round + place.made === 0;
}

/** The refusal that "Why rings stick" goes close to, once the person has tried that ring. */
export function selectStuck(state: State): Refusal | null {
  const { task, start, answer, answers } = selectExercise(state);
  return task.name === 'stuck' && !answer ? stuckIn(start, answers[0] ?? 1) : null;
}

const stuckIn = weakMapMemoize(refusalOf);
