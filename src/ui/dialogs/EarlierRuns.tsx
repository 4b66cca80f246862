import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { holdsWork } from '../../run/keeping';
import { countMade } from '../../run/list';
import { positionOf, type Run } from '../../run/run';
import { reopenRun, runOn } from '../../store/runs';
import type { State } from '../../store/state';
import { dispatchAndRefocus } from '../focus';
import { dots, spoken } from '../format';
import { useLanguage, useSelect } from '../hooks';
import { useAllWords } from '../laterWords';
import controls from '../parts/controls.module.css';
import styles from './Dialogs.module.css';

function selectEarlierRuns(state: State): Run[] {
  return state.runs.filter((run) => holdsWork(run) && run.id !== runOn(state, run.screen)?.id);
}

/** Work that Bring it back no longer offers can still be had here. */
export function EarlierRuns(): ReactNode {
  const words = useAllWords();
  const runs = useSelect(useShallow(selectEarlierRuns));
  const dates = new Intl.DateTimeFormat(useLanguage(), { dateStyle: 'medium', timeStyle: 'short' });
  if (runs.length === 0) return null;

  return (
    <section className={styles.section}>
      <h3>{words.settings.earlier}</h3>
      {runs.map((run) => {
        const { rings, goal } = run.route;
        const position = positionOf(run);
        return (
          <button
            key={run.id}
            type="button"
            className={styles.earlier}
            onClick={() => dispatchAndRefocus(reopenRun, run)}
          >
            <span>{`${words.settings.kinds[run.screen]} · ${words.moves(countMade(run))}`}</span>
            <span className={controls.dots} role="img" aria-label={spoken(words, rings, position)}>
              {dots(rings, position)}
            </span>
            <small>{words.settings.goal(spoken(words, rings, goal))}</small>
            <small>{dates.format(run.touched)}</small>
          </button>
        );
      })}
    </section>
  );
}
