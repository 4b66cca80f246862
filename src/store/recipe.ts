// Writing the two recipes, and running them on Learn's toy.

import { MOST_LINES, type Card, type Recipes } from '../core/cards';
import { movesOfRings, type Move } from '../core/move';
import { ALL_OFF, toggle, type Direction } from '../core/position';
import { runRecipes, tryRecipe } from '../core/recipe';
import { fullRun, withHandMoves, type Run } from '../run/run';
import { goTo, standAt, standingOf } from './courseWork';
import { rushing } from './shortcuts';
import { atRest, type State } from './state';

/** The shortcuts with which the game's five rings are the four lines of a recipe. */
export const EARNED_BY_RECIPES = 4;
const RUNNING_MS = 5500;

/** The first recipe that does not pass, if any. */
export function failingRecipe(recipes: Recipes): Direction | undefined {
  return (['off', 'on'] as const).find((direction) => tryRecipe(direction, recipes[direction]).jam);
}

function rewrite(state: State, change: (cards: readonly Card[]) => Card[]): State {
  const { place, task } = standingOf(state);
  if (!task.writes) return state;
  const { recipes } = state.progress;
  const cards = change(recipes[task.writes]).slice(0, MOST_LINES);
  const progress = { ...state.progress, recipes: { ...recipes, [task.writes]: cards } };
  return goTo({ ...state, progress }, { ...place, made: 0 });
}

export function addCard(state: State, card: Card): State {
  return rewrite(state, (cards) => [...cards, card]);
}

export function removeCard(state: State, line: number): State {
  return rewrite(state, (cards) => cards.toSpliced(line, 1));
}

function playOut(state: State, run: Run, moves: readonly Move[]): State {
  const course = { ...state.course, run: withHandMoves(run, moves) };
  return rushing({ ...state, course }, moves, RUNNING_MS);
}

/** The toy stops at the line that jams, and shows the rings that are to blame. */
export function runTrial(state: State): State {
  const { place, task, deal } = standingOf(state);
  if (!task.writes) return state;
  const { recipes, earned } = state.progress;
  const { lines, jam } = tryRecipe(task.writes, recipes[task.writes]);
  const progress = {
    ...state.progress,
    earned: Math.max(earned, failingRecipe(recipes) ? 0 : EARNED_BY_RECIPES),
  };
  const judged = { ...place, made: jam ? 0 : 1, jams: place.jams + (jam ? 1 : 0) };
  const ran = standAt({ ...state, progress }, judged, { is: 'ran' });
  const toy = { ...ran.course.toy, marked: (jam?.rings ?? []).reduce(toggle, ALL_OFF) };
  return playOut(
    { ...ran, course: { ...ran.course, toy } },
    fullRun(deal.rings, task.writes),
    lines.flat(),
  );
}

export function chooseToy(state: State, rings: number, direction: Direction): State {
  return atRest({
    ...state,
    course: { ...state.course, run: fullRun(rings, direction), verdict: null },
  });
}

/** The person's own two recipes call each other, and the solver has no part in it. */
export function runBoth(state: State, rings: number, direction: Direction): State {
  const { recipes } = state.progress;
  if (failingRecipe(recipes)) return state;
  const run = fullRun(rings, direction);
  const moved = runRecipes(recipes, direction, rings).flatMap((it) => it.map(([ring]) => ring));
  const ran = standAt(state, { ...standingOf(state).place, made: 1 }, { is: 'ran' });
  return playOut(ran, run, movesOfRings(run.route.start, moved));
}
