import { ringsMoved } from '../../core/move';
import { opposite } from '../../core/position';
import type { Stride } from '../../core/stride';
import { directionOf, followedTo, fullRun, isFinished, withCursor } from '../../run/run';
import { cursorBefore, nextStep, stridesOf, type GuideStep } from '../../run/steps';
import { changeSettings } from '../preferences';
import { beginRun, continueRun } from '../runs';
import { screenOf, selectDrawnMove, selectRun } from '../selectors';
import { showMove, showMoves } from '../showHow';
import { atRest, notify, type State } from '../state';
import { isLatePress, selectSpeaking, selectStatus, setHandsFree } from './handsFree';
import { selectStride } from './screen';

/** The toy is worth checking after one of its three biggest rings has moved, from this one up. */
const SMALLEST_CHECKED = 5;
/** A press this soon after Hands-free has gone on was meant for the step before. */
const LATE_PRESS_MS = 1000;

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

export function selectStep(state: State): GuideStep | null {
  return nextStep(selectRun(state), selectStride(state));
}

/** The milliseconds that Hands-free gives to the present step. */
export function selectStepMs(state: State): number {
  return state.settings.handPace * (selectStep(state)?.moves.length ?? 1);
}

/** Whether the guide is asking if the real toy looks like the picture. */
export function selectChecks(state: State): boolean {
  return state.feedback?.kind === 'checkToy' || selectStatus(state) === 'waiting';
}

/** The person has got so far on the real toy, so what comes next shows at once. */
function confirmTo(state: State, cursor: number): State {
  const guide = screenOf(state, 'guide');
  const { run: before, confirmed = [] } = guide;
  const run = followedTo(before, cursor);
  const least = Math.max(SMALLEST_CHECKED, run.route.rings - 2);
  const made = run.route.singles.slice(before.cursor, cursor);
  const checks = made.some(({ ring }) => ring >= least) && !isFinished(run);
  const screen = { ...guide, confirmed: [...confirmed, [before.cursor, cursor] as const] };
  const next: State = {
    ...atRest(continueRun({ ...state, screen }, run)),
    feedback: checks ? { kind: 'checkToy' } : null,
  };
  if (selectStatus(state) !== 'going') return next;
  return setHandsFree(next, isFinished(run) ? 'finished' : checks ? 'waiting' : 'going');
}

/** The toy does look like the picture. */
export function passCheck(state: State): State {
  return selectStatus(state) === 'waiting' ? setHandsFree(atRest(state), 'going') : atRest(state);
}

function confirmInTime(state: State): State {
  if (selectStatus(state) === 'waiting') return passCheck(state);
  const step = selectStep(state);
  return step ? confirmTo(state, step.end) : state;
}

export function confirmStep(state: State): State {
  return isLatePress(state) ? setHandsFree(state, selectStatus(state)) : confirmInTime(state);
}

/** Hands-free's time for the step has run out. */
export function confirmByTimer(state: State): State {
  if (!selectSpeaking(state)) return state;
  const next = confirmInTime(state);
  const late = selectSpeaking(next) ? selectStepMs(next) / 2 : Infinity;
  return setHandsFree(next, selectStatus(next), state.now + Math.min(LATE_PRESS_MS, late));
}

/** Shows the next move close up, or the moves of a step that has many. */
export function showStep(state: State): State {
  const step = selectStep(state);
  return step ? showMoves(state, step.moves, step.call) : state;
}

/** In Show me how, confirms as far as the move that is shown, and shows the one after. */
export function confirmShown(state: State): State {
  const { showing } = state;
  const { route, cursor } = selectRun(state);
  const move = selectDrawnMove(state);
  if (!move || !showing || showing.playsAll) return state;
  const end = route.singles.findIndex(({ after }) => after === move.after) + 1;
  const confirmed = end > cursor ? confirmTo(state, end) : atRest(state);
  if (move === showing.moves.at(-1)) return confirmed;
  return showMove({ ...confirmed, showing }, showing.at + 1, { isClose: false });
}

/** Where one move is asked for, its ring's digit says that it has been made. */
export function confirmRing(state: State, ring: number): State {
  const step = selectStep(state);
  const asked = selectDrawnMove(state) ?? (!step?.call && step?.first);
  if (!asked || !ringsMoved(asked).includes(ring)) {
    return notify(state, { kind: 'strayKey', key: String(ring) });
  }
  // It names the new step, so it cannot be meant for the one before.
  return state.showing ? confirmShown(state) : confirmInTime(state);
}

/** Undoes the last Done, next. No motion is shown, since the real toy makes none. */
export function repeatStep(state: State): State {
  const passed = selectStatus(state) === 'finished' ? setHandsFree(state, null) : passCheck(state);
  const guide = screenOf(passed, 'guide');
  const { run, confirmed = [] } = guide;
  const [from, to] = confirmed.at(-1) ?? [];
  const cursor =
    from !== undefined && to === run.cursor ? from : cursorBefore(run, selectStride(state));
  const screen = { ...guide, confirmed: confirmed.slice(0, -1) };
  return atRest(continueRun({ ...passed, screen }, withCursor(run, cursor)));
}

/** Goes to the guide's start or its end, and offers the place in between that it leaves. */
export function jumpGuide(state: State, end: 'start' | 'end'): State {
  const left = selectRun(state);
  const cursor = end === 'start' ? 0 : left.route.singles.length;
  if (cursor === left.cursor) return state;
  const rested = setHandsFree(atRest(state), null);
  const jumped = withCursor(left, cursor);
  if (left.cursor === 0 || isFinished(left)) return continueRun(rested, jumped);
  return { ...beginRun(rested, 'guide', jumped), offer: left };
}

/** From all off, a guide that puts them back on, and the other way round. */
export function guideOtherWay(state: State): State {
  const done = selectRun(state);
  const run = fullRun(done.route.rings, opposite(directionOf(done)), done);
  return beginRun(setHandsFree(state, null), 'guide', run);
}
