import { allRings, opposite, type Direction } from '../core/position';
import { cursorAfter } from '../run/list';
import { directionOf, fullRun, hasEnteredStart, rerouted, withCursor, type Run } from '../run/run';
import type { Tab } from '../saved/link';
import { SPEEDS } from '../saved/settings';
import { play, respeed } from './playback';
import { changeSettings } from './preferences';
import { continueRun, replaceRun } from './runs';
import { selectCounting } from './selectors';
import { selectAuto } from './speed';
import { RESTING, atRest, type State } from './state';

function watchRun(state: State, run: Run): State {
  return replaceRun(state, { screen: 'watch', run });
}

/** While the scrubber is held, the list stays as it was, even where going back forgets a move. */
export function selectSeekableRun({ playback, open }: State): Run {
  return playback.is === 'scrubbing' ? playback.heldRun : open.watch;
}

/** Seeks to a point counted in single moves, such as the beginning or the end of a call. */
export function seekSingle(state: State, cursor: number): State {
  const run = selectSeekableRun(state);
  const moved = watchRun(state, withCursor(run, Math.min(cursor, run.route.singles.length)));
  return state.playback.is === 'scrubbing' ? { ...moved, playback: state.playback } : moved;
}

export function seek(state: State, made: number): State {
  return seekSingle(state, cursorAfter(selectSeekableRun(state), selectCounting(state), made));
}

export function goToEnd(state: State): State {
  return seek(state, Infinity);
}

export function holdScrubber(state: State): State {
  return { ...state, playback: { is: 'scrubbing', heldRun: selectSeekableRun(state) } };
}

export function releaseScrubber(state: State): State {
  return state.playback.is === 'scrubbing' ? { ...state, playback: RESTING } : state;
}

export function setRings(state: State, rings: number): State {
  const run = fullRun(rings, directionOf(state.open.watch));
  return { ...watchRun(state, run), watchSetsGame: true };
}

export function setDirection(state: State, direction: Direction): State {
  const run = state.open.watch;
  const { rings } = run.route;
  if (!hasEnteredStart(run)) return watchRun(state, fullRun(rings, direction));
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
export function playBack(state: State): State {
  const { watch } = state.open;
  return play(watchRun(state, fullRun(watch.route.rings, opposite(directionOf(watch)))));
}

export function chooseTab(state: State, tab: Tab | null): State {
  return { ...state, tab };
}
