import type { ReactNode } from 'react';
import type { Words } from '../../i18n/en';
import { selectMilestone } from '../../store/guide';
import {
  selectList,
  selectMade,
  selectNext,
  selectPosition,
  selectRings,
} from '../../store/selectors';
import type { State } from '../../store/state';
import { dots } from '../format';
import { useSelect, useWords } from '../hooks';
import controls from '../parts/controls.module.css';
import styles from './Caption.module.css';
import { resultText, solvedText } from './captionText';

function outlookText(state: State, words: Words): string {
  if (!selectNext(state)) return resultText(state, words);
  const index = selectMilestone(state);
  const milestone = selectList(state).moves[index];
  return milestone ? words.guide.milestone(milestone, index + 1 - selectMade(state)) : '';
}

/** The move, to be read at arm's length with the real toy in both hands. */
export function GuideCaption(): ReactNode {
  const words = useWords();
  const instruction = useSelect((state) => {
    const next = selectNext(state);
    return next ? words.move(next) : solvedText(state, words);
  });
  const outlook = useSelect((state) => outlookText(state, words));
  const expected = useSelect((state) =>
    state.feedback?.kind === 'checkToy' ? dots(selectRings(state), selectPosition(state)) : null,
  );
  return (
    <div>
      {expected && (
        <p className={styles.check}>
          <span>{words.guide.check}</span>
          <span className={controls.dots} aria-hidden>
            {expected}
          </span>
        </p>
      )}
      <p className={styles.instruction}>{instruction}</p>
      {!expected && <p className={styles.detail}>{outlook}</p>}
    </div>
  );
}
