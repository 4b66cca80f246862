import { HAND_PACES } from '../../saved/settings';
import { changeSettings } from '../preferences';
import { selectFinished } from '../selectors';
import { atRest, type HandsFree, type State } from '../state';

/** Null where it is not in use. */
export function selectHandsFree(state: State): HandsFree | null {
  return selectFinished(state) ? null : state.handsFree;
}

/** Whether a tap on the toy pauses or resumes it. It waits through Show me how. */
export function selectTogglesVoice(state: State): boolean {
  return (
    selectHandsFree(state) !== null && state.screen === 'guide' && state.playback.is === 'resting'
  );
}

/** Whether it is counting down to the next step. */
export function selectSpeaking(state: State): boolean {
  return state.handsFree === 'going' && selectTogglesVoice(state);
}

/** The timer has just changed the screen, under a finger that was already on its way. */
export function isLatePress({ now, lateUntil }: State): boolean {
  return now < lateUntil;
}

/** The button ends it while it is going, and otherwise starts or resumes it. */
export function switchHandsFree(state: State): State {
  return { ...atRest(state), handsFree: state.handsFree === 'going' ? null : 'going' };
}

/** A tap on the toy pauses it, and the next one goes on. */
export function toggleHandsFree(state: State): State {
  if (state.handsFree === 'going' || isLatePress(state))
    return { ...state, handsFree: 'paused', lateUntil: 0 };
  return { ...atRest(state), handsFree: 'going' };
}

/** At a check it is waiting already. */
export function pauseHandsFree(state: State): State {
  return state.handsFree === 'going' ? { ...state, handsFree: 'paused' } : state;
}

/** Someone who is listening, and not looking, must not be left behind. */
export function loseVoice(state: State): State {
  return state.handsFree === 'going' ? { ...state, handsFree: 'voiceFailed' } : state;
}

/** It shows the pace that it changes, even where Hands-free has not been started. */
export function nudgeHandPace(state: State, by: number): State {
  const handPace = HAND_PACES[HAND_PACES.indexOf(state.settings.handPace) + by];
  if (!handPace) return state;
  return { ...changeSettings(state, { handPace }), handsFree: state.handsFree ?? 'paused' };
}
