import type { Counting } from '../core/counting';
import type { View } from '../core/views';
import type { Language } from '../saved/language';
import type { Settings } from '../saved/settings';
import { respeed } from './playback';
import { atRest, type State } from './state';

export function changeSettings(state: State, change: Partial<Settings>): State {
  return { ...state, settings: { ...state.settings, ...change } };
}

/** It lands the toy, since the motion in hand may be half of a pair, or a pair no longer. */
export function chooseCounting(state: State, counting: Counting): State {
  return {
    ...changeSettings(atRest(state), { counting }),
    asked: { ...state.asked, counting: null },
  };
}

export function chooseLanguage(state: State, language: Language): State {
  return { ...changeSettings(state, { language }), asked: { ...state.asked, language: null } };
}

export function chooseView(state: State, view: View): State {
  const viewRequests = state.viewRequests + 1;
  return { ...changeSettings(state, { view }), viewRequests, turnedByHand: false };
}

export function toggleCloseUp(state: State): State {
  return changeSettings(state, { closeUp: !state.settings.closeUp });
}

export function noteTurn(state: State): State {
  return state.turnedByHand ? state : { ...state, turnedByHand: true };
}

export function setReducedMotion(state: State, reducedMotion: boolean): State {
  return respeed({ ...state, reducedMotion });
}
