import type { ReactNode } from 'react';
import { toggleObstacle } from '../../store/showHow';
import type { Feedback } from '../../store/state';
import { dispatch } from '../../store/store';
import { classes } from '../format';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import styles from './Caption.module.css';

function Refused({ feedback }: { readonly feedback: Feedback }): ReactNode {
  const { caption, close } = useWords();
  const refused = feedback.kind === 'refusal' ? feedback : null;
  const text = refused
    ? caption[refused.closeUp ? 'obstacle' : 'refusal'](refused.refusal)
    : caption.unpaired;
  return (
    <div className={styles.beside}>
      <p role="alert" className={styles.refusal}>
        {text}
      </p>
      {refused && (
        <Button variant="link" onClick={() => dispatch(toggleObstacle)}>
          {refused.closeUp ? close : caption.showWhy}
        </Button>
      )}
    </div>
  );
}

interface CaptionProps {
  readonly size?: 'large';
  readonly className?: string;
  readonly children: ReactNode;
}

/** The words under the toy. A refused move takes their place. */
export function Caption({ size, className, children }: CaptionProps): ReactNode {
  const refused = useSelect(({ feedback }) =>
    feedback?.kind === 'refusal' || feedback?.kind === 'unpaired' ? feedback : null,
  );
  return (
    <div className={classes(styles.caption, size && styles[size], className)} data-testid="caption">
      {refused ? <Refused feedback={refused} /> : children}
    </div>
  );
}
