import type { ReactNode } from 'react';
import type { Words } from '../../i18n/en';
import {
  selectList,
  selectMade,
  selectShownPosition,
  selectShownRings,
} from '../../store/selectors';
import type { State } from '../../store/state';
import { spoken } from '../format';
import { useSelect, useWords } from '../hooks';
import controls from '../parts/controls.module.css';
import { motionText, newsText, restingText } from './captionText';

/** It does not change as a move lands, so that each step is heard once, and play only as it begins. */
function announcement(state: State, words: Words): string {
  if (state.playing) return words.caption.playing;
  const position = spoken(words, selectShownRings(state), selectShownPosition(state));
  if (state.draft) return position;
  const sentences = [
    state.motion && !state.motion.demonstrated && motionText(state.motion, words),
    position,
    words.controls.progress(selectMade(state), selectList(state).moves.length),
    restingText(state, words),
    newsText(state, words),
  ];
  return sentences.filter(Boolean).join('; ');
}

export function Announcer(): ReactNode {
  const words = useWords();
  const text = useSelect((state) => announcement(state, words));
  return (
    <p role="status" className={controls.unseen} data-testid="announcer">
      {text}
    </p>
  );
}
