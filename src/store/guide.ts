import { distance } from '../core/gray';
import { ringsMoved } from '../core/move';
import { allRings, opposite } from '../core/position';
import { STRIDES, ringsInOneMove, type Stride } from '../core/stride';
import { offer } from '../run/places';
import { routeOf } from '../run/route';
import {
  directionOf,
  followedTo,
  isFinished,
  newRun,
  positionOf,
  walkedTo,
  withCursor,
  type Run,
} from '../run/run';
import { cursorBefore, nextStep, type Instruction } from '../run/steps';
import { selectHandsFree, selectSpeaking, withHandsFree } from './handsFree';
import { showMove } from './playback';
import { changeSettings } from './preferences';
import { continueRun, replaceRun } from './runs';
import { selectCounting, selectRun } from './selectors';
import { atRest, notify, type State } from './state';

/** The toy is worth checking after one of its three biggest rings has moved, from this one up. */
const SMALLEST_CHECKED = 5;

/** None is larger than the toy. Paired counting has no stride 2, whose steps are its single moves. */
function stridesOf(state: State): Stride[] {
  const [least, most] = [ringsInOneMove(selectCounting(state)), selectRun(state).route.rings];
  return STRIDES.filter((stride) => stride === 1 || (stride > least && stride <= most));
}

export function selectStride(state: State): Stride {
  const wanted = state.asked.stride ?? state.settings.stride;
  return stridesOf(state).findLast((stride) => stride <= wanted) ?? 1;
}

/** The next stride that is bigger, or smaller, if there is one. */
export function strideBeside(state: State, by: 1 | -1): Stride | undefined {
  const strides = stridesOf(state);
  return strides[strides.indexOf(selectStride(state)) + by];
}

export function changeStride(state: State, by: 1 | -1): State {
  const stride = strideBeside(state, by);
  return stride
    ? { ...changeSettings(state, { stride }), asked: { ...state.asked, stride: null } }
    : state;
}

export function selectStep(state: State): Instruction | null {
  return nextStep(selectRun(state), selectStride(state), selectCounting(state));
}

/** Whether the guide is asking if the real toy looks like the picture. */
export function selectChecks(state: State): boolean {
  return state.feedback?.kind === 'checkToy' || selectHandsFree(state) === 'waiting';
}

/** The person has got so far on the real toy, so what comes next shows at once. */
function confirm(state: State, run: Run): State {
  const least = Math.max(SMALLEST_CHECKED, run.route.rings - 2);
  const made = run.route.singles.slice(selectRun(state).cursor, run.cursor);
  const checks = made.some(({ ring }) => ring >= least) && !isFinished(run);
  const moved: State = {
    ...atRest(continueRun(state, run)),
    feedback: checks ? { kind: 'checkToy' } : null,
  };
  const was = selectHandsFree(state);
  if (was === null || was === 'paused')
    return isFinished(run) ? withHandsFree(moved, undefined) : moved;
  return withHandsFree(moved, isFinished(run) ? 'over' : checks ? 'waiting' : 'going');
}

/** The toy does look like the picture. */
export function passCheck(state: State): State {
  return atRest(selectHandsFree(state) === 'waiting' ? withHandsFree(state, 'going') : state);
}

export function confirmStep(state: State): State {
  const [step, handsFree] = [selectStep(state), selectHandsFree(state)];
  if (handsFree === 'waiting' || handsFree === 'fresh')
    return atRest(withHandsFree(state, 'going'));
  return step ? confirm(state, followedTo(selectRun(state), step.end)) : state;
}

/** Hands-free's timer has run out. */
export function confirmByTimer(state: State): State {
  if (!selectSpeaking(state)) return state;
  const next = confirmStep(withHandsFree(state, 'going'));
  return selectHandsFree(next) === 'going' ? withHandsFree(next, 'fresh') : next;
}

/** In Show me how, confirms as far as the move that is shown, and shows the one after. */
export function confirmShown(state: State): State {
  const { playback: look } = state;
  const run = selectRun(state);
  const move = look.is === 'showing' && !look.playsAll && look.moves[look.at];
  if (!move) return state;
  const isAhead = distance(move.after, run.route.goal) < distance(positionOf(run), run.route.goal);
  const confirmed = isAhead ? confirm(state, walkedTo(run, move.after)) : atRest(state);
  if (move === look.moves.at(-1)) return confirmed;
  return showMove({ ...confirmed, playback: look }, look.at + 1, { isClose: false });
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
  if (playback.is === 'showing') return confirmShown(state);
  // It names the new step, so it cannot be meant for the one before.
  return confirmStep(selectHandsFree(state) === 'fresh' ? withHandsFree(state, 'going') : state);
}

/** No motion is shown, since the real toy makes none: the step before is simply given again. */
export function repeatStep(state: State): State {
  const run = selectRun(passCheck(state));
  const cursor = cursorBefore(run, selectStride(state), selectCounting(state));
  return atRest(continueRun(state, withCursor(run, cursor)));
}

/** Goes to the guide's start or its end, and offers the place that it leaves. */
export function jumpGuide(state: State, end: 'start' | 'end'): State {
  const left = selectRun(state);
  const cursor = end === 'start' ? 0 : left.route.singles.length;
  if (cursor === left.cursor) return state;
  const jumped = replaceRun(state, { screen: 'guide', run: withCursor(left, cursor) });
  const isAtAnEnd = left.cursor === 0 || isFinished(left);
  if (isAtAnEnd && state.offers.guide) return jumped;
  return offer(jumped, 'guide', { screen: 'guide', run: left });
}

/** From all off, a guide that puts them back on, and the other way round. */
export function guideBack(state: State): State {
  const done = selectRun(state);
  const { rings } = done.route;
  const route = routeOf(rings, positionOf(done), allRings(rings, opposite(directionOf(done))));
  return replaceRun(state, { screen: 'guide', run: newRun(route) });
}
