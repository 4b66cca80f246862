import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import type { Words } from '../../i18n/en';
import { toggleObstacle } from '../../store/moves';
import type { State } from '../../store/state';
import { classes } from '../format';
import { useSelect, useWords } from '../hooks';
import { does } from '../keys/actions';
import { Button } from '../parts/Button';
import styles from './Caption.module.css';
import type { Saying } from './sayings';

interface CaptionProps {
  readonly say: (state: State, words: Words) => Saying;
  /** `large` is read at arm's length, and `long` is a lesson, which explains its own refusals. */
  readonly kind?: 'large' | 'long' | 'instruction';
  /** A prize, which stands before the heading. */
  readonly icon?: LucideIcon;
  /** Whether a screen reader hears each change from here, and not from an Announcer. */
  readonly isLive?: boolean;
  /** What ends it, such as a link. */
  readonly children?: ReactNode;
}

function refusalText(feedback: State['feedback'], { caption }: Words): Saying | null {
  if (feedback?.kind === 'unpaired') return [caption.notTogether, caption.unpaired, 'alert'];
  if (feedback?.kind !== 'refusal') return null;
  const { refusal, looksClosely } = feedback;
  return [
    caption.stuck(refusal.ring),
    caption[looksClosely ? 'obstacle' : 'refusal'](refusal),
    'alert',
  ];
}

/** The words under the toy: a heading and a few lines. A refused move takes their place. */
export function Caption({ say, kind, icon: Icon, isLive, children }: CaptionProps): ReactNode {
  const words = useWords();
  const feedback = useSelect((state) => (kind === 'long' ? null : state.feedback));
  const [heading, detail, role] = useSelect(
    useShallow((state) => refusalText(feedback, words) ?? say(state, words)),
  );
  const refused = feedback?.kind === 'refusal' && feedback;
  return (
    <div
      className={classes(styles.caption, kind && styles[kind])}
      aria-live={isLive ? 'polite' : undefined}
      data-testid="caption"
    >
      <div key={role} role={role}>
        <h2>
          {Icon && <Icon aria-hidden />}
          <span>{heading}</span>
        </h2>
        <p>{detail}</p>
      </div>{' '}
      {refused ? (
        <Button variant="link" onClick={does(toggleObstacle)}>
          {refused.looksClosely ? words.close : words.caption.showWhy}
        </Button>
      ) : (
        children
      )}
    </div>
  );
}
