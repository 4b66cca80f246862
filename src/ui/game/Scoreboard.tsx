import type { ReactNode } from 'react';
import { selectAided } from '../../store/game/game';
import { selectBest } from '../../store/game/results';
import { selectFinished, selectLeft, selectMade, selectRun } from '../../store/selectors';
import type { State } from '../../store/state';
import { catchFocus } from '../focus';
import { clockTime } from '../format';
import { useSelect, useWords } from '../hooks';
import controls from '../parts/controls.module.css';
import styles from './Game.module.css';

interface FigureProps {
  readonly name: string;
  /** The eye needs no name for it. */
  readonly isPlain?: boolean;
  readonly select: (state: State) => string | number | null;
}

function Figure({ name, isPlain, select }: FigureProps): ReactNode {
  const value = useSelect(select);
  if (value === null) return null;
  return (
    <div>
      <dt className={isPlain ? controls.unseen : undefined}>{name}</dt>
      <dd translate="no">{value}</dd>
    </div>
  );
}

function selectBestText(state: State): string | null {
  const best = selectBest(state);
  return best ? clockTime(best.seconds) : null;
}

export function Scoreboard({ takesFocus }: { readonly takesFocus: boolean }): ReactNode {
  const { game } = useWords();
  return (
    // When Next level goes away the focus comes here, since a second Enter on any button would
    // spoil the new game.
    <dl ref={takesFocus ? catchFocus : undefined} tabIndex={-1} className={styles.scoreboard}>
      <Figure name={game.figures.made} select={selectMade} />
      <Figure
        name={game.figures.left}
        select={(state) =>
          selectAided(state) && !selectFinished(state) ? selectLeft(state) : null
        }
      />
      <Figure name={game.time} isPlain select={(state) => clockTime(selectRun(state).seconds)} />
      <Figure name={game.figures.best} select={selectBestText} />
    </dl>
  );
}
