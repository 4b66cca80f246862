import type { ReactNode } from 'react';
import { FIRST_LEVEL, playLevel } from '../../store/game';
import { turnLessonTo } from '../../store/lesson';
import { play } from '../../store/playback';
import { paceAt, selectLeft, selectRings } from '../../store/selectors';
import type { State } from '../../store/state';
import { dispatch, type Transition } from '../../store/store';
import { focusMainControl } from '../focus';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import styles from './Caption.module.css';

/** A solve that takes longer than this at the chosen speed is offered in a hurry too. */
const PATIENCE_MS = 60_000;

/** To the nearest ten; null when there is no need to hurry. */
function selectHurriedSeconds(state: State): number | null {
  const moves = selectLeft(state);
  if (moves * state.settings.pace <= PATIENCE_MS) return null;
  return Math.round((moves * paceAt(state, 'hurried')) / 10_000) * 10;
}

export function selectSuggestsFewer(state: State): boolean {
  return state.screen.is === 'try' && state.bests.length === 0 && selectRings(state) > FIRST_LEVEL;
}

/** A link in the caption. It goes away when it is pressed, so it hands the focus on. */
export function CaptionLink(props: {
  readonly to: Transition;
  readonly children: string;
}): ReactNode {
  function follow(): void {
    focusMainControl();
    dispatch(props.to);
  }
  return (
    <Button look="link" onClick={follow}>
      {props.children}
    </Button>
  );
}

/** What a newcomer may want before the first move. */
export function Invitation(): ReactNode {
  const { caption, help, game } = useWords();
  const seconds = useSelect(selectHurriedSeconds);
  const suggestsFewer = useSelect(selectSuggestsFewer);
  return (
    <div className={styles.invitation}>
      {suggestsFewer && (
        <CaptionLink to={(state) => playLevel(state, FIRST_LEVEL)}>{game.suggestion}</CaptionLink>
      )}
      {!suggestsFewer && seconds !== null && (
        <CaptionLink to={(state) => play(state, 'hurried')}>{caption.hurry(seconds)}</CaptionLink>
      )}
      <CaptionLink to={(state) => turnLessonTo(state, 0)}>{help.lesson}</CaptionLink>
    </div>
  );
}
