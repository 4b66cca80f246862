import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { holdsWork, isSamePlace, type Place } from '../../run/place';
import { countMade } from '../../run/list';
import { positionOf } from '../../run/run';
import { replaceRun } from '../../store/runs';
import type { State } from '../../store/state';
import { handOn } from '../focus';
import { dots, spoken } from '../format';
import { useSelect, useWords } from '../hooks';
import controls from '../parts/controls.module.css';
import styles from './Dialogs.module.css';

function selectEarlierRuns({ runs, open }: State): Place[] {
  return runs.filter((kept) => {
    const run = open[kept.screen];
    return holdsWork(kept) && !(run && isSamePlace(kept, { ...kept, run }));
  });
}

/** Work that Bring it back no longer offers can still be had here. */
export function EarlierRuns(): ReactNode {
  const words = useWords();
  const runs = useSelect(useShallow(selectEarlierRuns));
  const counting = useSelect((state) => state.settings.counting);
  if (runs.length === 0) return null;

  return (
    <section className={styles.section}>
      <h3>{words.settings.earlier}</h3>
      {runs.map(({ screen, run }, index) => {
        const [{ rings }, position] = [run.route, positionOf(run)];
        const reopen = (): void => handOn(replaceRun, { screen, run });
        return (
          <button key={index} type="button" className={styles.earlier} onClick={reopen}>
            <span>{`${words.screens[screen]} · ${words.moves(countMade(run, counting))}`}</span>
            <span className={controls.dots} role="img" aria-label={spoken(words, rings, position)}>
              {dots(rings, position)}
            </span>
          </button>
        );
      })}
    </section>
  );
}
