import { allRings, opposite, type Direction } from '../../core/position';
import { cursorAfter } from '../../run/list';
import { leadsAway } from '../../run/route';
import {
  directionOf,
  fullRun,
  hasEnteredStart,
  rerouted,
  withCursor,
  type Run,
} from '../../run/run';
import type { Tab } from '../../saved/link';
import { SPEEDS } from '../../saved/settings';
import { jumpTo, play, respeed } from '../playback';
import { changeSettings } from '../preferences';
import { beginRun, continueRun, withRun } from '../runs';
import { screenOf, selectDefaults, selectList, selectRun } from '../selectors';
import { selectAuto } from '../speed';
import { atRest, type State } from '../state';

export function watchToy(state: State, rings: number, direction: Direction): State {
  return beginRun(state, 'watch', fullRun(rings, direction, selectDefaults(state)));
}

/**
 * The run that the Move slider seeks in. Going back forgets wrong moves, so during a drag it is the
 * run from before.
 */
export function selectSeekableRun({ playback, screen }: State): Run {
  return playback.is === 'scrubbing' ? playback.heldRun : screen.run;
}

/** Seeks to a point counted in single moves, such as the beginning or the end of a call. */
export function seekSingle(state: State, cursor: number): State {
  const run = selectSeekableRun(state);
  const sought = withCursor(run, Math.min(cursor, run.route.singles.length));
  // Nothing is saved or set aside until the scrubber is let go.
  if (state.playback.is === 'scrubbing') return withRun({ ...state, feedback: null }, sought);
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
  const { playback, screen } = state;
  return playback.is === 'scrubbing' ? jumpTo(withRun(state, playback.heldRun), screen.run) : state;
}

export function setRings(state: State, rings: number): State {
  return { ...watchToy(state, rings, directionOf(selectRun(state))), toyChosen: true };
}

export function setDirection(state: State, direction: Direction): State {
  const run = selectRun(state);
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
  const watch = selectRun(state);
  return play(watchToy(state, watch.route.rings, opposite(directionOf(watch))));
}

export function chooseTab(state: State, tab: Tab | null): State {
  // Why brings the camera home.
  const turnedByHand = state.turnedByHand && tab !== 'why';
  return { ...state, screen: { ...screenOf(state, 'watch'), tab }, turnedByHand };
}

export function selectTab(state: State): Tab | null {
  return screenOf(state, 'watch').tab ?? null;
}

export function selectShowsWhy(state: State): boolean {
  return selectTab(state) === 'why';
}

/** In a game under review, the index in the list of the first move that led away; otherwise −1. */
export function selectFirstWrong(state: State): number {
  const { isReplay, goal } = selectRun(state).route;
  return isReplay ? selectList(state).moves.findIndex((move) => leadsAway(move, goal)) : -1;
}
