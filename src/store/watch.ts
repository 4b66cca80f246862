import { allRings, opposite, type Direction } from '../core/position';
import { cursorAfter } from '../run/list';
import { directionOf, fullRun, hasEnteredStart, rerouted, withCursor, type Run } from '../run/run';
import type { Tab } from '../saved/link';
import { SPEEDS } from '../saved/settings';
import { jumpTo, play, respeed } from './playback';
import { changeSettings } from './preferences';
import { beginRun, continueRun, hold } from './runs';
import { selectDefaults } from './selectors';
import { selectAuto } from './speed';
import { atRest, type State } from './state';

export function watchToy(state: State, rings: number, direction: Direction): State {
  return beginRun(state, 'watch', fullRun(rings, direction, selectDefaults(state)));
}

/**
 * The run that the Move slider seeks in. Going back forgets wrong moves, so during a drag it is the
 * run from before.
 */
export function selectSeekableRun({ playback, open }: State): Run {
  return playback.is === 'scrubbing' ? playback.heldRun : open.watch;
}

/** Seeks to a point counted in single moves, such as the beginning or the end of a call. */
export function seekSingle(state: State, cursor: number): State {
  const run = selectSeekableRun(state);
  const sought = withCursor(run, Math.min(cursor, run.route.singles.length));
  // Nothing is saved or set aside until the scrubber is let go.
  if (state.playback.is === 'scrubbing') return hold({ ...state, feedback: null }, sought);
  return jumpTo(state, sought);
}

export function seek(state: State, made: number): State {
  return seekSingle(state, cursorAfter(selectSeekableRun(state), made));
}

export function goToEnd(state: State): State {
  return seek(state, Infinity);
}

export function holdScrubber(state: State): State {
  return { ...state, playback: { is: 'scrubbing', heldRun: selectSeekableRun(state) } };
}

export function releaseScrubber(state: State): State {
  const { playback, open } = state;
  return playback.is === 'scrubbing' ? jumpTo(hold(state, playback.heldRun), open.watch) : state;
}

export function setRings(state: State, rings: number): State {
  return { ...watchToy(state, rings, directionOf(state.open.watch)), watchSetsGame: true };
}

export function setDirection(state: State, direction: Direction): State {
  const run = state.open.watch;
  const { rings } = run.route;
  if (!hasEnteredStart(run)) return watchToy(state, rings, direction);
  return continueRun(atRest(state), rerouted(run, allRings(rings, direction)));
}

export function setSpeed(state: State, index: number): State {
  const speed = SPEEDS[index];
  return speed ? respeed(changeSettings(state, { speed })) : state;
}

export function nudgeSpeed(state: State, by: number): State {
  return setSpeed(state, SPEEDS.indexOf(state.settings.speed) + by);
}

export function toggleAuto(state: State): State {
  return respeed(changeSettings(state, { auto: !selectAuto(state) }));
}

/** From the end of a solve, plays the whole way back. */
export function playOtherWay(state: State): State {
  const { watch } = state.open;
  return play(watchToy(state, watch.route.rings, opposite(directionOf(watch))));
}

export function chooseTab(state: State, tab: Tab | null): State {
  // Why brings the camera home.
  return { ...state, tab, turnedByHand: state.turnedByHand && tab !== 'why' };
}
