import { HAND_PACES } from '../../saved/settings';
import { changeSettings } from '../preferences';
import { screenOf, selectFinished } from '../selectors';
import { atRest, type State } from '../state';

/** It waits at a check for an answer, and at the finish has only that to announce. */
type Status = 'going' | 'paused' | 'voiceFailed' | 'waiting' | 'finished';

export interface HandsFree {
  readonly is: Status;
  /** It has just gone on by itself, and until this time a press is meant for the step before. */
  readonly lateUntil: number;
}

/** Null while it is off. */
export function selectStatus({ screen }: State): Status | null {
  return screen.name === 'guide' ? (screen.handsFree?.is ?? null) : null;
}

export function setHandsFree(state: State, is: Status | null, lateUntil = 0): State {
  const handsFree = is ? { is, lateUntil } : undefined;
  return { ...state, screen: { ...screenOf(state, 'guide'), handsFree } };
}

/** Null where it has nothing to do. */
export function selectHandsFree(state: State): Status | null {
  return selectFinished(state) || state.showing ? null : selectStatus(state);
}

/** Whether it is counting down to the next step. */
export function selectSpeaking(state: State): boolean {
  return selectHandsFree(state) === 'going';
}

/** The timer has just changed the screen, under a finger that was already on its way. */
export function isLatePress(state: State): boolean {
  return state.now < (screenOf(state, 'guide').handsFree?.lateUntil ?? 0);
}

/** The button ends it while it is going, and otherwise starts or resumes it. */
export function switchHandsFree(state: State): State {
  return setHandsFree(atRest(state), selectSpeaking(state) ? null : 'going');
}

/** A tap on the toy pauses it, and the next one goes on. */
export function toggleHandsFree(state: State): State {
  if (!selectHandsFree(state)) return state;
  if (selectSpeaking(state) || isLatePress(state)) return setHandsFree(state, 'paused');
  return setHandsFree(atRest(state), 'going');
}

/** At a check it is waiting already, and the next press must still be the answer. */
export function pauseHandsFree(state: State): State {
  return selectStatus(state) === 'going' ? setHandsFree(state, 'paused') : state;
}

/** The person may come back to another position, so a check or a finish does not wait for them. */
export function leaveGuide(state: State): State {
  return setHandsFree(state, selectStatus(state) && 'paused');
}

/** Someone who is listening, and not looking, must not be left behind. */
export function loseVoice(state: State): State {
  return selectSpeaking(state) ? setHandsFree(state, 'voiceFailed') : state;
}

/** It shows the pace that it changes, even where Hands-free has not been started. */
export function nudgeHandPace(state: State, by: number): State {
  const handPace = HAND_PACES[HAND_PACES.indexOf(state.settings.handPace) + by];
  if (!handPace) return state;
  return setHandsFree(changeSettings(state, { handPace }), selectStatus(state) ?? 'paused');
}
