import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Words } from '../../i18n/en';
import { bringBack, forgetDiscarded } from '../../store/jump';
import { dismiss } from '../../store/notices';
import type { Notice, State } from '../../store/state';
import { act } from '../../store/store';
import { focusFirst } from '../focus';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import styles from './Notices.module.css';

function textOf(notice: Notice, { notices }: Words): string {
  if (notice.kind === 'link') return notices.link(notice.error);
  return notice.kind === 'storage' ? notices.storage[notice.problem] : notices[notice.kind];
}

/** The button goes with its notice, so the focus needs somewhere else to be. */
function answer(transition: (state: State) => State): void {
  act(transition);
  focusFirst('play');
}

/** The offer waits while a person is watching the space that it would cover. */
function selectOffers({ discarded, draft, playing, motion }: State): boolean {
  return discarded !== null && !draft && !playing && !motion?.demonstrated;
}

/** Floats over the empty space above the toy, so that nothing shifts. */
export function Notices(): ReactNode {
  const words = useWords();
  const notices = useSelect((state) => state.notices);
  const offers = useSelect(selectOffers);
  return (
    <div className={styles.notices}>
      {notices.map((notice) => {
        const text = textOf(notice, words);
        return (
          <div key={text} className={styles.notice}>
            <p role="alert">{text}</p>
            <Button
              look="icon"
              icon={X}
              label={words.notices.dismiss}
              onClick={() => answer((state) => dismiss(state, notice))}
            />
          </div>
        );
      })}
      <div aria-live="polite">
        {offers && (
          <div className={styles.notice}>
            <p>{words.notices.discarded}</p>
            <Button look="link" onClick={() => answer(bringBack)}>
              {words.notices.bringBack}
            </Button>
            <Button
              look="icon"
              icon={X}
              label={words.notices.dismiss}
              onClick={() => answer(forgetDiscarded)}
            />
          </div>
        )}
      </div>
    </div>
  );
}
