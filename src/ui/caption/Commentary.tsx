import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import type { Words } from '../../i18n/en';
import { selectHintsMove, showHow } from '../../store/showHow';
import type { State } from '../../store/state';
import { handOn } from '../focus';
import { useSelect, useWords } from '../hooks';
import { ActionButton } from '../keys/ActionButton';
import { Caption } from './Caption';
import styles from './Caption.module.css';
import type { Saying } from './captionText';

interface CommentaryProps {
  readonly say: (state: State, words: Words) => Saying;
  /** In place of the second line. */
  readonly detail?: ReactNode;
  readonly children?: ReactNode;
}

/** A headline and a second line. */
export function Commentary({ say, detail, children }: CommentaryProps): ReactNode {
  const words = useWords();
  const [headline, second] = useSelect(useShallow((state) => say(state, words)));
  const hinted = useSelect(selectHintsMove);
  return (
    <Caption>
      <div className={styles.line}>
        <p className={styles.headline}>{headline}</p>
        {hinted && <ActionButton action="showHow" variant="link" onClick={() => handOn(showHow)} />}
      </div>
      <div className={styles.line}>
        {detail ?? <p className={styles.detail}>{second}</p>}
        {children}
      </div>
    </Caption>
  );
}
