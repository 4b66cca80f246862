import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { reloadIfReachable } from '../../browser/address';
import type { Words } from '../../i18n/en';
import { countMade } from '../../run/list';
import type { Place } from '../../run/place';
import { bringBack, dismissOffer, selectOffer } from '../../store/runs';
import { selectCounting, selectPlaying } from '../../store/selectors';
import { dismiss, type Notice, type State } from '../../store/state';
import { store, type Transition } from '../../store/store';
import { handOn } from '../focus';
import { spoken } from '../format';
import { useSelect, useWords } from '../hooks';
import { capOf } from '../keys/keys';
import { Button } from '../parts/Button';
import { showChosenLanguage } from '../wording';
import styles from './Caption.module.css';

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

/** A fault needs the headline's room too. */
export function selectHasAlert(state: State): boolean {
  return state.notices.length > 0;
}

/** An offer gives way while the caption has something newer to say. */
function selectShownOffer(state: State): Place | null {
  return selectPlaying(state) || state.feedback ? null : selectOffer(state);
}

export function selectHasNotice(state: State): boolean {
  return state.notices.length > 0 || selectShownOffer(state) !== null;
}

/** With no move made, the rings are what tells one run from another. */
export function offerText(state: State, words: Words): string {
  const run = selectShownOffer(state)?.run;
  if (!run) return '';
  const { rings, start } = run.route;
  const made = countMade(run, selectCounting(state));
  return made > 0
    ? words.notices.setAside(rings, made)
    : words.notices.entered(spoken(words, rings, start));
}

/** Notices borrow the place of a caption's lesser lines, so they cover nothing and move no control. */
export function Notices({ children }: { readonly children?: ReactNode }): ReactNode {
  const words = useWords();
  const notices = useSelect((state) => state.notices);
  const offer = useSelect((state) => offerText(state, words));
  if (notices.length === 0 && !offer) return children;
  const closer = (transition: Transition): ReactNode => (
    <Button look="icon" icon={X} label={words.notices.dismiss} onClick={() => handOn(transition)} />
  );
  return (
    <>
      {notices.map((notice) => {
        const text = textOf(notice, words);
        return (
          <div key={text} className={styles.notice} data-testid="notice">
            <p role="alert">{text}</p>
            {notice.kind === 'languageMissing' && (
              <Button look="link" onClick={() => void retryLanguage()}>
                {words.notices.tryAgain}
              </Button>
            )}
            {closer((state) => dismiss(state, notice))}
          </div>
        );
      })}
      {offer && (
        <div className={styles.notice} data-testid="notice">
          <p>{offer}</p>
          <Button look="link" data-once onClick={() => handOn(bringBack)}>
            {words.notices.bringBack}
          </Button>
          {closer(dismissOffer)}
        </div>
      )}
    </>
  );
}
