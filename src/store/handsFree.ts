// Hands-free is part of the open guide's run, and so ends with it.

import { isFinished, type HandsFree } from '../run/run';
import { HAND_PACES } from '../saved/settings';
import { changeSettings } from './preferences';
import { atRest, notify, type State } from './state';

export function withHandsFree(state: State, handsFree: HandsFree | undefined): State {
  const { guide } = state.open;
  if (!guide || guide.handsFree === handsFree) return state;
  return { ...state, open: { ...state.open, guide: { ...guide, handsFree } } };
}

/** Null where it is not in use. */
export function selectHandsFree({ open: { guide } }: State): HandsFree | null {
  return guide?.handsFree && guide.handsFree !== 'over' && !isFinished(guide)
    ? guide.handsFree
    : null;
}

/** Whether a tap on the toy pauses or resumes it. It waits through Show me how and I'm lost. */
export function selectTogglesVoice(state: State): boolean {
  return (
    selectHandsFree(state) !== null && state.screen === 'guide' && state.playback.is === 'resting'
  );
}

function isCounting(state: State): boolean {
  return selectHandsFree(state) === 'going' || selectHandsFree(state) === 'fresh';
}

/** Whether it is counting down to the next step. */
export function selectSpeaking(state: State): boolean {
  return isCounting(state) && selectTogglesVoice(state);
}

/** The button ends it while it is going, and otherwise starts or resumes it. */
export function switchHandsFree(state: State): State {
  return withHandsFree(atRest(state), isCounting(state) ? undefined : 'going');
}

export function toggleHandsFree(state: State): State {
  return withHandsFree(atRest(state), isCounting(state) ? 'paused' : 'going');
}

/** At a check it is waiting already. */
export function pauseHandsFree(state: State): State {
  return isCounting(state) ? withHandsFree(state, 'paused') : state;
}

/** The step has been up long enough for a press to be meant for it. */
export function settleHandsFree(state: State): State {
  return selectHandsFree(state) === 'fresh' ? withHandsFree(state, 'going') : state;
}

/** Someone who is listening, and not looking, must not be left behind. */
export function loseVoice(state: State): State {
  return notify(pauseHandsFree(state), { kind: 'voiceFailed' });
}

/** It shows the pace that it changes, even where Hands-free has not been started. */
export function nudgeHandPace(state: State, by: number): State {
  const handPace = HAND_PACES[HAND_PACES.indexOf(state.settings.handPace) + by];
  if (!handPace) return state;
  const paced = changeSettings(state, { handPace });
  return selectHandsFree(state) ? paced : withHandsFree(paced, 'paused');
}
