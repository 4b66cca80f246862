import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { hasVoice, onVoices, speak } from '../../browser/speech';
import type { Words } from '../../i18n/en';
import { HAND_PACES } from '../../saved/settings';
import { confirmByTimer, selectStep, selectStepMs } from '../../store/guide/guide';
import {
  loseVoice,
  selectHandsFree,
  selectSpeaking,
  selectStatus,
} from '../../store/guide/handsFree';
import { changeSettings } from '../../store/preferences';
import type { State } from '../../store/state';
import { dispatch } from '../../store/store';
import { selectLoose, solvedText } from '../caption/sayings';
import { useLanguage, useSelect, useWords } from '../hooks';
import { Field } from '../parts/Field';

function textToSay(state: State, words: Words): string | null {
  const { guide } = words;
  const step = selectStep(state);
  if (!step) return selectStatus(state) === 'finished' ? solvedText(state, words) : null;
  if (selectHandsFree(state) === 'waiting')
    return words.sentences(guide.check, guide.status.waiting);
  if (!selectSpeaking(state)) return null;
  const { call, first } = step;
  const instruction = call
    ? guide.spokenStep(call.rings, call.direction, first)
    : words.move(first);
  return words.sentences(selectLoose(state) ? words.caption.loose : '', instruction);
}

/** Says each step of Hands-free, then gives it its time. Tells whether there is a voice. */
export function useVoice(): boolean {
  const words = useWords();
  const language = useLanguage();
  // Asked before it is needed, since the list of voices takes a moment to fill.
  const voiced = useSyncExternalStore(onVoices, () => hasVoice(language));
  const text = useSelect((state) => textToSay(state, words));
  // Two steps in a row can have the same text.
  const stepEnd = useSelect((state) => selectStep(state)?.end);
  const [isSaid, setSaid] = useState(false);
  useEffect(() => {
    if (!text) return undefined;
    const stop = speak(text, language, {
      onSaid: () => setSaid(true),
      onFail: () => dispatch(loseVoice),
    });
    return () => {
      stop();
      setSaid(false);
    };
  }, [text, language, voiced, stepEnd]);

  const isTimed = useSelect(selectSpeaking) && isSaid;
  const stepMs = useSelect(selectStepMs);
  useEffect(() => {
    const timer = isTimed ? setTimeout(() => dispatch(confirmByTimer), stepMs) : undefined;
    return () => clearTimeout(timer);
  }, [isTimed, stepMs, stepEnd]);
  return voiced;
}

export function Pace(): ReactNode {
  const words = useWords();
  const pace = useSelect((state) => state.settings.handPace);
  const paceText = words.controls.perMove(pace / 1000);
  return (
    <Field
      label={words.guide.pace}
      max={HAND_PACES.length - 1}
      value={HAND_PACES.indexOf(pace)}
      aria-valuetext={paceText}
      onSlide={(index) => dispatch(changeSettings, { handPace: HAND_PACES[index] ?? pace })}
    >
      <span>{paceText}</span>
    </Field>
  );
}
