import type { ReactNode } from 'react';
import type { Words } from '../../i18n/en';
import { selectAided } from '../../store/game';
import { selectSpeaking } from '../../store/guide';
import {
  selectList,
  selectMade,
  selectPlaying,
  selectPosition,
  selectRings,
  selectMatching,
} from '../../store/selectors';
import type { State } from '../../store/state';
import { spoken } from '../format';
import { useSelect, useWords } from '../hooks';
import controls from '../parts/controls.module.css';
import { playingText, watchText } from '../watch/watchText';
import { newsText, restingText } from './captionText';
import { offerText } from './Notices';

/** It speaks of the toy at rest, so that each step is heard once, and play only as it begins. */
function announcement(state: State, words: Words): string {
  if (selectPlaying(state)) return playingText(state, words);
  // Hands-free has a voice of its own, and where it has none this stands in with the move alone.
  if (selectSpeaking(state)) return restingText(state, words);
  const position = spoken(words, selectRings(state), selectPosition(state));
  // The course's caption speaks for itself.
  if (state.screen === 'course') return position;
  if (selectMatching(state)) return [position, offerText(state, words)].filter(Boolean).join('; ');
  const landed: State = { ...state, playback: { is: 'resting' } };
  const made = selectMade(state);
  const sentences = [
    position,
    selectAided(state)
      ? words.controls.progress(made, selectList(state).moves.length)
      : words.moves(made),
    ...(state.screen === 'watch'
      ? watchText(landed, words)
      : [restingText(state, words), newsText(state, words)]),
    offerText(state, words),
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
