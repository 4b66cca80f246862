// The person's two recipes really run, each calling itself and the other.

import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { ringNumbers } from '../../core/position';
import { meaningOf, runRecipes, type Meaning } from '../../core/recipe';
import { procedureOf } from '../../core/solver';
import { directionOf } from '../../run/run';
import { openTask } from '../../store/courseWork';
import { newGame } from '../../store/game';
import { EARNED_BY_RECIPES, chooseToy, failingRecipe, runBoth } from '../../store/recipe';
import { dispatch } from '../../store/store';
import { Caption } from '../caption/Caption';
import { Notices } from '../caption/Notices';
import { catchFocus } from '../focus';
import { useSelect } from '../hooks';
import { Button } from '../parts/Button';
import controls from '../parts/controls.module.css';
import { RingsAndGoal } from '../parts/RingsAndGoal';
import { useCourseWords } from './courseWords';
import styles from './Recipe.module.css';

function codeOf({ isCall, less, direction }: Meaning): string {
  return isCall ? `${procedureOf(direction)}(n−${less})` : 'n';
}

export function RecursionCaption(): ReactNode {
  const { recipe } = useCourseWords();
  const hasRun = useSelect(({ course }) => course.verdict?.is === 'ran');
  const fails = useSelect(({ progress }) => failingRecipe(progress.recipes));
  return (
    <Caption className={styles.caption}>
      <Notices />
      <p aria-live="polite">{fails ? recipe.unwritten : hasRun ? recipe.recursion : recipe.both}</p>
    </Caption>
  );
}

export function Recursion(): ReactNode {
  const { recipe, play } = useCourseWords();
  const recipes = useSelect(({ progress }) => progress.recipes);
  const { run, verdict } = useSelect(({ course }) => course);
  const [{ rings }, direction, fails] = [run.route, directionOf(run), failingRecipe(recipes)];
  if (fails) {
    return (
      <Button
        look="primary"
        onClick={() => dispatch(openTask, fails === 'off' ? 'writeOff' : 'writeOn')}
      >
        {recipe.write(`${procedureOf(fails)}(n)`)}
      </Button>
    );
  }
  function sumOf(n: number): string {
    const lines = runRecipes(recipes, direction, n);
    return `${procedureOf(direction)}(${n}): ${lines.map(({ length }) => length).join(' + ')} = ${lines.flat().length}`;
  }
  return (
    <>
      <p
        className={styles.written}
        translate="no"
      >{`${procedureOf(direction)}(n): ${recipes[direction].map(meaningOf).map(codeOf).join(', ')}`}</p>
      <ol className={styles.sums} aria-label={recipe.counts} translate="no">
        {verdict &&
          ringNumbers(rings)
            .toReversed()
            .map((n) => <li key={n}>{sumOf(n)}</li>)}
      </ol>
      <RingsAndGoal
        {...{ rings, direction }}
        onRings={(count) => dispatch(chooseToy, count, direction)}
        onDirection={(way) => dispatch(chooseToy, rings, way)}
      />
      <div className={controls.row}>
        <Button
          ref={catchFocus}
          look="primary"
          icon={Play}
          data-main
          onClick={() => dispatch(runBoth, rings, direction)}
        >
          {recipe.run}
        </Button>
        <Button onClick={() => dispatch(newGame, EARNED_BY_RECIPES + 1, 'off')}>{play}</Button>
      </div>
    </>
  );
}
