import { ArrowRight, ListOrdered, RotateCcw, Send, Shuffle, Star, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { MOST_RINGS } from '../../core/position';
import { directionOf, fewestOf, isFull } from '../../run/run';
import { newGame, newRandomGame, playLevel, review } from '../../store/game/game';
import { openLearn } from '../../store/navigation';
import { reset } from '../../store/playback';
import { selectMade, selectRun } from '../../store/selectors';
import type { State } from '../../store/state';
import { dispatch } from '../../store/store';
import { clockTime } from '../format';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import { ShareButton } from '../parts/ShareButton';
import { NewGameButton } from './NewGameDialog';
import controls from '../parts/controls.module.css';
import styles from './Game.module.css';

function selectPerfect(state: State): boolean {
  const run = selectRun(state);
  return !run.hinted && selectMade(state) === fewestOf(run);
}

/** The fewest rings whose win offers the recipe. With fewer, its calls are too small to show a pattern. */
const LEAST_FOR_RECIPE = 4;

function dealRandom(): void {
  dispatch(newRandomGame, MOST_RINGS, 'off', Math.random());
}

export function Win(): ReactNode {
  const { game, guide } = useWords();
  const perfect = useSelect(selectPerfect);
  const run = useSelect(selectRun);
  const { rings } = run.route;
  const direction = directionOf(run);
  const isTop = rings === MOST_RINGS;
  const putsBack = isTop && isFull(run) && direction === 'off';
  const onward = !isTop
    ? { name: game.nextLevel, go: () => dispatch(playLevel, rings + 1) }
    : putsBack
      ? { name: guide.again.on, go: () => dispatch(newGame, rings, 'on') }
      : { name: game.random, go: dealRandom };
  const Prize = perfect ? Star : Trophy;
  return (
    <>
      <div className={styles.win} data-top={isTop && isFull(run)}>
        <Prize aria-hidden />
        <p>
          <b>{perfect ? game.perfect : game.won}</b>
          <span translate="no">{clockTime(run.seconds)}</span>
        </p>
        <Button main icon={ArrowRight} onClick={onward.go}>
          {onward.name}
        </Button>
      </div>
      {rings >= LEAST_FOR_RECIPE && (
        <Button variant="link" className={styles.recipe} onClick={() => dispatch(openLearn, true)}>
          {game.toRecipe}
        </Button>
      )}
      <div className={controls.tools}>
        <Button variant="stacked" icon={RotateCcw} onClick={() => dispatch(reset)}>
          {game.again}
        </Button>
        <ShareButton variant="stacked" icon={Send}>
          {game.challenge}
        </ShareButton>
        <Button variant="stacked" icon={ListOrdered} onClick={() => dispatch(review)}>
          {game.review}
        </Button>
        {putsBack ? (
          <Button variant="stacked" icon={Shuffle} onClick={dealRandom}>
            {game.random}
          </Button>
        ) : (
          <NewGameButton />
        )}
      </div>
    </>
  );
}
