import { ringsMoved } from '../../core/move';
import { opposite } from '../../core/position';
import type { Stride } from '../../core/stride';
import { directionOf, followedTo, fullRun, isFinished, withCursor } from '../../run/run';
import { cursorBefore, nextStep, strideOf, stridesOf, type Instruction } from '../../run/steps';
import { showMove } from '../playback';
import { changeSettings } from '../preferences';
import { beginRun, continueRun, offerRun } from '../runs';
import { selectRun } from '../selectors';
import { atRest, notify, type HandsFree, type State } from '../state';
import { isLatePress, selectSpeaking } from './handsFree';

/** The toy is worth checking after one of its three biggest rings has moved, from this one up. */
const SMALLEST_CHECKED = 5;
/** A press this soon after Hands-free has gone on was meant for the step before. */
const LATE_PRESS_MS = 1000;

export function selectStride(state: State): Stride {
  return strideOf(selectRun(state));
}

/** The next stride that is bigger, or smaller, if there is one. */
export function strideBeside(state: State, by: 1 | -1): Stride | undefined {
  const strides = stridesOf(selectRun(state));
  return strides[strides.indexOf(selectStride(state)) + by];
}

export function changeStride(state: State, by: 1 | -1): State {
  const stride = strideBeside(state, by);
  return stride
    ? continueRun(changeSettings(state, { stride }), { ...selectRun(state), stride })
    : state;
}

export function selectStep(state: State): Instruction | null {
  return nextStep(selectRun(state));
}

/** The milliseconds that Hands-free gives to the present step. */
export function selectStepMs(state: State): number {
  return state.settings.handPace * (selectStep(state)?.moves.length ?? 1);
}

/** Whether the guide is asking if the real toy looks like the picture. */
export function selectChecks(state: State): boolean {
  return state.feedback?.kind === 'checkToy' || state.handsFree === 'waiting';
}

/** The person has got so far on the real toy, so what comes next shows at once. */
function confirmTo(state: State, cursor: number): State {
  const before = selectRun(state);
  const run = followedTo(before, cursor);
  const least = Math.max(SMALLEST_CHECKED, run.route.rings - 2);
  const made = run.route.singles.slice(before.cursor, cursor);
  const checks = made.some(({ ring }) => ring >= least) && !isFinished(run);
  const next: HandsFree = isFinished(run) ? 'finished' : checks ? 'waiting' : 'going';
  return {
    ...atRest(continueRun(state, run)),
    feedback: checks ? { kind: 'checkToy' } : null,
    handsFree: state.handsFree === 'going' ? next : state.handsFree,
  };
}

/** The toy does look like the picture. */
export function passCheck(state: State): State {
  return { ...atRest(state), handsFree: state.handsFree === 'waiting' ? 'going' : state.handsFree };
}

export function confirmStep(state: State): State {
  if (isLatePress(state)) return { ...state, lateUntil: 0 };
  if (state.handsFree === 'waiting') return passCheck(state);
  const step = selectStep(state);
  return step ? confirmTo(state, step.end) : state;
}

/** Hands-free's time for the step has run out. */
export function confirmByTimer(state: State): State {
  const step = selectSpeaking(state) && selectStep(state);
  if (!step) return state;
  const next = confirmTo(state, step.end);
  const late = next.handsFree === 'going' ? selectStepMs(next) / 2 : Infinity;
  return { ...next, lateUntil: state.now + Math.min(LATE_PRESS_MS, late) };
}

/** In Show me how, confirms as far as the move that is shown, and shows the one after. */
export function confirmShown(state: State): State {
  const { playback: showing } = state;
  const { route, cursor } = selectRun(state);
  const move = showing.is === 'showing' && !showing.playsAll && showing.moves[showing.at];
  if (!move) return state;
  const end = route.singles.findIndex(({ after }) => after === move.after) + 1;
  const confirmed = end > cursor ? confirmTo(state, end) : atRest(state);
  if (move === showing.moves.at(-1)) return confirmed;
  return showMove({ ...confirmed, playback: showing }, showing.at + 1, { isClose: false });
}

/** Where one move is asked for, its ring's digit says that it has been made. */
export function confirmRing(state: State, ring: number): State {
  const { playback } = state;
  const step = selectStep(state);
  const asked =
    playback.is === 'showing' ? playback.moves[playback.at] : !step?.call && step?.first;
  if (!asked || !ringsMoved(asked).includes(ring)) {
    return notify(state, { kind: 'strayKey', key: String(ring), screens: ['watch', 'game'] });
  }
  // It names the new step, so it cannot be meant for the one before.
  return playback.is === 'showing' ? confirmShown(state) : confirmStep({ ...state, lateUntil: 0 });
}

/** No motion is shown, since the real toy makes none: the step before is simply given again. */
export function repeatStep(state: State): State {
  const run = selectRun(state);
  const repeated = continueRun(passCheck(state), withCursor(run, cursorBefore(run)));
  return { ...repeated, handsFree: state.handsFree === 'finished' ? null : repeated.handsFree };
}

/** Goes to the guide's start or its end, and offers the place in between that it leaves. */
export function jumpGuide(state: State, end: 'start' | 'end'): State {
  const left = selectRun(state);
  const cursor = end === 'start' ? 0 : left.route.singles.length;
  if (cursor === left.cursor) return state;
  const jumped = withCursor(left, cursor);
  if (left.cursor === 0 || isFinished(left)) return atRest(continueRun(state, jumped));
  return offerRun(beginRun(state, 'guide', jumped), left);
}

/** From all off, a guide that puts them back on, and the other way round. */
export function guideOtherWay(state: State): State {
  const done = selectRun(state);
  const run = fullRun(done.route.rings, opposite(directionOf(done)), done);
  return { ...beginRun(state, 'guide', run), handsFree: null };
}
