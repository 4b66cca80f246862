// The person's two recipes really run, each calling itself and the other.

import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { weakMapMemoize } from 'reselect';
import { ringNumbers } from '../../core/position';
import type { Card } from '../../core/cards';
import { lineOfCard, runRecipes } from '../../core/recipe';
import { procedureOf } from '../../core/solver';
import { directionOf } from '../../run/run';
import { openTask } from '../../store/courseWork';
import { newGame } from '../../store/game';
import { EARNED_BY_RECIPES, chooseToy, failingRecipe, runBoth } from '../../store/recipe';
import { selectRushAt } from '../../store/shortcuts';
import { dispatch } from '../../store/store';
import { Caption } from '../caption/Caption';
import { Notices } from '../caption/Notices';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import controls from '../parts/controls.module.css';
import { RingsAndGoal } from '../parts/RingsAndGoal';
import { useCourseWords } from './courseWords';
import styles from './Recipe.module.css';

/** Smaller calls come and go too fast to be read. */
const SIZES_SHOWN = 5;
const linesRun = weakMapMemoize(runRecipes);

export function RecursionCaption(): ReactNode {
  const { recipe } = useCourseWords();
  const hasRun = useSelect((state) => state.course.verdict && selectRushAt(state) === null);
  const fails = useSelect(({ progress }) => failingRecipe(progress.recipes));
  return (
    <Caption className={styles.caption}>
      <Notices />
      <p aria-live="polite">{fails ? recipe.unwritten : hasRun ? recipe.recursion : recipe.both}</p>
    </Caption>
  );
}

export function Recursion(): ReactNode {
  const [{ recipe, play }, { rowMove }] = [useCourseWords(), useWords()];
  const at = useSelect(selectRushAt);
  const recipes = useSelect(({ progress }) => progress.recipes);
  const { run, verdict } = useSelect(({ course }) => course);
  const [{ rings }, direction, fails] = [run.route, directionOf(run), failingRecipe(recipes)];
  if (fails) {
    return (
      <Button main onClick={() => dispatch(openTask, fails === 'off' ? 'writeOff' : 'writeOn')}>
        {recipe.write(`${procedureOf(fails)}(n)`)}
      </Button>
    );
  }
  const name = procedureOf(direction);
  function codeOf(card: Card): string {
    const line = lineOfCard(card);
    if (!line.isCall) return rowMove(['n'], line.direction);
    return `${procedureOf(line.direction)}(n−${-line.rings})`;
  }
  function sumOf(n: number): string {
    const lines = linesRun(recipes, direction, n);
    return `${name}(${n}): ${lines.map(({ length }) => length).join(' + ')} = ${lines.flat().length}`;
  }
  function callsAt(move: number): string[] {
    const [, ...calls] = linesRun(recipes, direction, rings).flat()[move] ?? [0];
    return [{ direction, rings }, ...calls]
      .filter((call) => call.rings > rings - SIZES_SHOWN)
      .map((call, depth) => `${'· '.repeat(depth)}${procedureOf(call.direction)}(${call.rings})`);
  }
  const sums = verdict ? ringNumbers(rings).reverse().map(sumOf) : [];
  const [label, rows] = at === null ? [recipe.counts, sums] : [recipe.calls, callsAt(at)];
  return (
    <>
      <p className={styles.written} translate="no">
        {`${name}(n): ${recipes[direction].map(codeOf).join(', ')}`}
      </p>
      <ol className={styles.sums} aria-label={label} translate="no">
        {rows.map((row) => (
          <li key={row}>{row}</li>
        ))}
      </ol>
      <RingsAndGoal
        {...{ rings, direction }}
        onRings={(count) => dispatch(chooseToy, count, direction)}
        onDirection={(way) => dispatch(chooseToy, rings, way)}
      />
      <div className={controls.row}>
        <Button main icon={Play} onClick={() => dispatch(runBoth, rings, direction)}>
          {recipe.run}
        </Button>
        <Button onClick={() => dispatch(newGame, EARNED_BY_RECIPES + 1, 'off')}>{play}</Button>
      </div>
    </>
  );
}
