import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { reloadIfReachable } from '../../browser/address';
import type { Words } from '../../i18n/en';
import { countMade } from '../../run/list';
import { bringBack } from '../../store/runs';
import { selectPlaying } from '../../store/selectors';
import type { Notice, State } from '../../store/state';
import { store, type Transition } from '../../store/store';
import { dispatchAndRefocus } from '../focus';
import { capOf } from '../format';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import { showChosenLanguage } from '../wording';
import styles from './Notices.module.css';

function textOf(notice: Notice, words: Words): string {
  const { notices, keys } = words;
  if (notice.kind === 'strayKey') return keys.stray(capOf(notice.key, words));
  if (notice.kind === 'link') return notices.link(notice.error);
  return notice.kind === 'storage' ? notices.storage[notice.problem] : notices[notice.kind];
}

/** A browser that remembers the failed import needs a reload. */
async function retryLanguage(): Promise<void> {
  await showChosenLanguage();
  const { notices } = store.getState();
  if (notices.some(({ kind }) => kind === 'languageMissing')) await reloadIfReachable();
}

/** It says whose run it is, and waits while the toy is being watched. */
export function offerText(state: State, { notices }: Words): string {
  const { offer } = state;
  if (!offer || selectPlaying(state) || state.showing) return '';
  return notices.offer(offer.touched ? offer.screen : 'link', countMade(offer));
}

export function NoticeBox({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <div className={styles.box} data-testid="notice">
      {children}
    </div>
  );
}

/** One at a time, since the row of the corners has room for no more. */
export function Notices(): ReactNode {
  const words = useWords();
  const notice = useSelect((state) => state.notices[0]);
  const offer = useSelect((state) => offerText(state, words));
  const closer = (dismiss: Transition): ReactNode => (
    <Button icon={X} label={words.notices.dismiss} onClick={() => dispatchAndRefocus(dismiss)} />
  );
  if (notice) {
    const text = textOf(notice, words);
    return (
      <NoticeBox key={text}>
        <p role="alert">{text}</p>
        {notice.kind === 'languageMissing' && (
          <Button variant="link" onClick={() => void retryLanguage()}>
            {words.notices.tryAgain}
          </Button>
        )}
        {closer((state) => ({ ...state, notices: state.notices.slice(1) }))}
      </NoticeBox>
    );
  }
  return (
    offer && (
      <NoticeBox>
        <p>{offer}</p>
        <Button variant="link" data-once onClick={() => dispatchAndRefocus(bringBack)}>
          {words.notices.bringBack}
        </Button>
        {closer((state) => ({ ...state, offer: null }))}
      </NoticeBox>
    )
  );
}
