import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import type { Words } from '../../i18n/en';
import { selectHintsMove, showHow } from '../../store/help';
import type { State } from '../../store/state';
import { handOn } from '../focus';
import { useSelect, useWords } from '../hooks';
import { ActionButton } from '../keys/ActionButton';
import { Caption } from './Caption';
import styles from './Caption.module.css';
import type { Saying } from './captionText';
import { Notices, selectHasAlert } from './Notices';

interface CommentaryProps {
  readonly say: (state: State, words: Words) => Saying;
  /** In place of the second line. */
  readonly detail?: ReactNode;
  readonly children?: ReactNode;
}

/** A headline and a second line, whose place a notice takes. */
export function Commentary({ say, detail, children }: CommentaryProps): ReactNode {
  const words = useWords();
  const [headline, second] = useSelect(useShallow((state) => say(state, words)));
  const hinted = useSelect(selectHintsMove);
  const alerted = useSelect(selectHasAlert);
  return (
    <Caption>
      <div className={styles.beside}>
        <div>
          {!alerted && <p className={styles.headline}>{headline}</p>}
          <div className={styles.second}>
            <Notices>{detail ?? <p className={styles.detail}>{second}</p>}</Notices>
            {children}
          </div>
        </div>
        {hinted && <ActionButton action="showHow" look="link" onClick={() => handOn(showHow)} />}
      </div>
    </Caption>
  );
}
