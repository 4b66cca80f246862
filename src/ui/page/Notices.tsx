import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { reloadIfReachable } from '../../browser/address';
import type { Words } from '../../i18n/en';
import { countMade } from '../../run/list';
import { bringBack, dismissOffer } from '../../store/runs';
import { selectPlaying } from '../../store/selectors';
import { dismiss, type Notice, type State } from '../../store/state';
import { store, type Transition } from '../../store/store';
import { handOn } from '../focus';
import { spoken } from '../format';
import { useSelect, useWords } from '../hooks';
import { capOf } from '../keys/keys';
import { Button } from '../parts/Button';
import { showChosenLanguage } from '../wording';
import styles from './Notices.module.css';

function textOf(notice: Notice, words: Words): string {
  const { notices, keys } = words;
  if (notice.kind === 'strayKey') {
    return keys.stray(
      capOf(notice.key, words),
      notice.screens.map((on) => keys.screens[on]),
    );
  }
  if (notice.kind === 'link') return notices.link(notice.error);
  return notice.kind === 'storage' ? notices.storage[notice.problem] : notices[notice.kind];
}

/** A browser that remembers the failed import needs a reload. */
async function retryLanguage(): Promise<void> {
  await showChosenLanguage();
  const { notices } = store.getState();
  if (notices.some(({ kind }) => kind === 'languageMissing')) await reloadIfReachable();
}

/** With no move made, the rings are what tells one run from another. It waits while the toy is being watched. */
export function offerText(state: State, words: Words): string {
  const { offer, playback } = state;
  if (!offer || selectPlaying(state) || playback.is === 'showing') return '';
  const { rings, start } = offer.route;
  return offer.cursor > 0
    ? words.notices.setAside(rings, countMade(offer))
    : words.notices.entered(spoken(words, rings, start));
}

/** They stand in the room above the toy, so that they hide no words and move nothing. */
export function Notices(): ReactNode {
  const words = useWords();
  const notices = useSelect((state) => state.notices);
  const offer = useSelect((state) => offerText(state, words));
  const closer = (transition: Transition): ReactNode => (
    <Button
      variant="icon"
      icon={X}
      label={words.notices.dismiss}
      onClick={() => handOn(transition)}
    />
  );
  return (
    <div className={styles.notices}>
      {notices.map((notice) => {
        const text = textOf(notice, words);
        return (
          <div key={text} data-testid="notice">
            <p role="alert">{text}</p>
            {notice.kind === 'languageMissing' && (
              <Button variant="link" onClick={() => void retryLanguage()}>
                {words.notices.tryAgain}
              </Button>
            )}
            {closer((state) => dismiss(state, notice))}
          </div>
        );
      })}
      {offer && (
        <div data-testid="notice">
          <p>{offer}</p>
          <Button variant="link" data-once onClick={() => handOn(bringBack)}>
            {words.notices.bringBack}
          </Button>
          {closer(dismissOffer)}
        </div>
      )}
    </div>
  );
}
