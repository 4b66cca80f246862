// Writing the two recipes, and running them on Learn's toy.

import { weakMapMemoize } from 'reselect';
import { MOST_LINES, type Card, type Recipe } from '../../core/cards';
import { positionWith, type Direction } from '../../core/position';
import { TRIAL_RINGS, firstLineAmiss, tryRecipe } from '../../core/recipe';
import { fullRun, movesMade, withHandMoves, type Run } from '../../run/run';
import { mergeAchievements } from '../../saved/achievements';
import type { Recipes } from '../../saved/learning';
import { glideThrough } from '../playback';
import { selectRun } from '../selectors';
import { atRest, nextTime, type State } from '../state';
import { chooseTab, watchToy } from '../watch/watch';
import { changeLearn, savePlace, selectExercise, setUp } from './learn';
import type { Verdict } from './screen';

/** With these shortcuts, the game's five rings are the four lines of a recipe. */
const EARNED_BY_RECIPES = 4;
const RUNNING_MS = 5500;

export function selectWritten(state: State): Direction {
  return selectExercise(state).task.writes ?? 'off';
}

/** An emptied line waits for the next card, unless it is at the end or the recipe works without it. */
const tidied = weakMapMemoize((direction: Direction, recipe: Recipe): Recipe =>
  tryRecipe(direction, recipe).jam
    ? recipe.slice(0, recipe.findLastIndex(Boolean) + 1)
    : recipe.filter(Boolean),
);

export function selectRecipe(state: State): Recipe {
  return tidied(selectWritten(state), state.recipes[selectWritten(state)]);
}

export function bothWork({ off, on }: Recipes): boolean {
  return !tryRecipe('off', off).jam && !tryRecipe('on', on).jam;
}

function rewrite(state: State, change: (lines: Recipe) => Recipe): State {
  const lines = [...change(selectRecipe(state))];
  const recipes = { ...state.recipes, [selectWritten(state)]: lines, touched: nextTime(state) };
  return savePlace(setUp({ ...state, recipes }, selectExercise(state).place));
}

/** The card goes to the first empty line. */
export function addCard(state: State, card: Card): State {
  return rewrite(state, (lines) =>
    lines.includes(null)
      ? lines.with(lines.indexOf(null), card)
      : [...lines, card].slice(0, MOST_LINES),
  );
}

export function removeCard(state: State, line: number): State {
  return rewrite(state, (lines) => lines.with(line, null));
}

/** A hint for a recipe speaks of the toy as the right lines so far leave it, so the toy goes there. */
export function giveHint(state: State): State {
  const { writes } = selectExercise(state).task;
  const recipe = selectRecipe(state);
  // One that works has only to be run.
  if (writes && !tryRecipe(writes, recipe).jam) return runRecipe(state);
  const run = writes
    ? runOfRecipe(writes, recipe.slice(0, firstLineAmiss(writes, recipe)))
    : selectRun(state);
  return changeLearn(atRest(state), { run, verdict: { is: 'hint' } });
}

/** The toy as a recipe leaves it, at its end or where it jams. */
function runOfRecipe(direction: Direction, recipe: Recipe): Run {
  return withHandMoves(fullRun(TRIAL_RINGS, direction), tryRecipe(direction, recipe).lines.flat());
}

/** The toy stops at the line that jams, and shows the rings that are in its way. */
export function runRecipe(state: State): State {
  const direction = selectWritten(state);
  const recipe = selectRecipe(state);
  const { jam } = tryRecipe(direction, recipe);
  const achievements = mergeAchievements(state.achievements, {
    learned: jam ? [] : [selectExercise(state).task.name],
    earned: bothWork(state.recipes) ? EARNED_BY_RECIPES : 0,
  });
  const run = runOfRecipe(direction, recipe);
  const verdict: Verdict = { is: 'ran', inTheWay: positionWith(jam?.rings ?? []) };
  return glideThrough(
    changeLearn({ ...state, achievements }, { run, verdict }),
    movesMade(run),
    RUNNING_MS,
  );
}

/** In Why the two procedures really call each other. */
export function seeThemRun(state: State): State {
  return chooseTab(watchToy(state, TRIAL_RINGS, 'off'), 'why');
}
