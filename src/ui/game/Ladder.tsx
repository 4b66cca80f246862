import { Check, Lightbulb, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { MOST_RINGS, ringNumbers } from '../../core/position';
import { directionOf } from '../../run/run';
import { FIRST_LEVEL, playLevel } from '../../store/game/game';
import { resultAt } from '../../store/game/results';
import { selectRings, selectRun } from '../../store/selectors';
import { dispatch } from '../../store/store';
import { useSelect, useWords } from '../hooks';
import styles from './Game.module.css';

const LEVELS = ringNumbers(MOST_RINGS)
  .filter((rings) => rings >= FIRST_LEVEL)
  .toReversed();

const MARKS = {
  perfect: <Star aria-hidden />,
  solved: <Check aria-hidden />,
  helped: <Lightbulb aria-hidden />,
};

function Rung({ rings }: { readonly rings: number }): ReactNode {
  const { game } = useWords();
  const result = useSelect((state) => resultAt(state, rings));
  const current = useSelect(selectRings) === rings;

  return (
    <button
      type="button"
      aria-label={game.level(rings, result)}
      aria-current={current}
      data-result={result}
      onClick={() => dispatch(playLevel, rings)}
    >
      <span translate="no">{rings}</span>
      {result && MARKS[result]}
    </button>
  );
}

export function Ladder(): ReactNode {
  const { game, directions } = useWords();
  const direction = directions[useSelect((state) => directionOf(selectRun(state)))];
  return (
    <div role="group" aria-label={`${game.levels}: ${direction}`} className={styles.ladder}>
      <span aria-hidden>
        <span>{game.levels}</span>
        <span>{direction}</span>
      </span>
      {LEVELS.map((rings) => (
        <Rung key={rings} rings={rings} />
      ))}
    </div>
  );
}
