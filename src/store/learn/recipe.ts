// Writing the two recipes, and running them on Learn's toy.

import { MOST_LINES, type Card, type Recipe } from '../../core/cards';
import { positionWith, type Direction } from '../../core/position';
import { TRIAL_RINGS, tryRecipe } from '../../core/recipe';
import { movesMade } from '../../run/run';
import { mergeAchievements, type Recipes } from '../../saved/achievements';
import { rushing } from '../game/shortcuts';
import { nextTime, type State, type Verdict } from '../state';
import { watchToy } from '../watch';
import { runOfRecipe, savePlace, selectExercise, setUp } from './learn';

/** With these shortcuts, the game's five rings are the four lines of a recipe. */
const EARNED_BY_RECIPES = 4;
const RUNNING_MS = 5500;

export function selectWritten(state: State): Direction {
  return selectExercise(state).task.writes ?? 'off';
}

export function bothWork({ off, on }: Recipes): boolean {
  return !tryRecipe('off', off).jam && !tryRecipe('on', on).jam;
}

/** All the lines that a recipe has room for, the empty ones too. */
export function allLines(recipe: Recipe): (Card | null)[] {
  return Array.from({ length: MOST_LINES }, (_, line) => recipe[line] ?? null);
}

function rewrite(state: State, change: (lines: (Card | null)[]) => (Card | null)[]): State {
  const direction = selectWritten(state);
  const lines = allLines(state.recipes[direction]);
  const recipes = { ...state.recipes, [direction]: change(lines), touched: nextTime(state) };
  return savePlace(setUp({ ...state, recipes }, state.learn.place));
}

/** The card goes to the first empty line. */
export function addCard(state: State, card: Card): State {
  return rewrite(state, (lines) =>
    lines.includes(null) ? lines.with(lines.indexOf(null), card) : lines,
  );
}

export function removeCard(state: State, line: number): State {
  return rewrite(state, (lines) => lines.with(line, null));
}

/** The toy stops at the line that jams, and shows the rings that are in its way. */
export function runRecipe(state: State): State {
  const direction = selectWritten(state);
  const recipe = state.recipes[direction];
  const { jam } = tryRecipe(direction, recipe);
  const achievements = mergeAchievements(state.achievements, {
    learned: jam ? [] : [selectExercise(state).task.name],
    earned: bothWork(state.recipes) ? EARNED_BY_RECIPES : 0,
  });
  const run = runOfRecipe(direction, recipe);
  const verdict: Verdict = { is: 'ran', inTheWay: positionWith(jam?.rings ?? []) };
  return rushing(
    { ...state, achievements, learn: { ...state.learn, run, verdict } },
    movesMade(run),
    RUNNING_MS,
  );
}

/** In Why the two procedures really call each other. */
export function seeThemRun(state: State): State {
  return { ...watchToy(state, TRIAL_RINGS, 'off'), tab: 'why' };
}
