import { useDeferredValue, type ReactNode } from 'react';
import type { Words } from '../../i18n/en';
import { selectPosition, selectRings } from '../../store/selectors';
import { RESTING, type State } from '../../store/state';
import { spoken } from '../format';
import { useSelect, useWords } from '../hooks';
import { offerText } from '../page/Notices';
import controls from '../parts/controls.module.css';

/**
 * What a screen reader hears after each step: the instruction, and then the position. It skips the
 * motion in between.
 */
export function heard(
  state: State,
  words: Words,
  say?: (state: State, words: Words) => readonly unknown[],
  progress = '',
): string {
  const position = spoken(words, selectRings(state), selectPosition(state));
  const lines = say?.({ ...state, playback: RESTING }, words) ?? [];
  return [...lines, position, progress, offerText(state, words)].filter(Boolean).join('; ');
}

/** What a screen says to a screen reader. It begins empty, since only a change is announced. */
export function Announcer({
  say,
}: {
  readonly say: (state: State, words: Words) => string;
}): ReactNode {
  const words = useWords();
  const text = useSelect((state) => say(state, words));
  const hasSettled = useDeferredValue(true, false);
  return (
    <p role="status" className={controls.unseen} data-testid="announcer">
      {hasSettled ? text : ''}
    </p>
  );
}
