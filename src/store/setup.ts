import { positionAt } from '../core/gray';
import { allOn, allRings, type Direction } from '../core/position';
import { atRest, begin } from './jump';
import type { Language } from './language';
import { leaveLesson } from './lesson';
import type { Tab } from './link';
import { fullRoute, routeOf } from './route';
import { directionOf, hasEnteredStart, newRun, withGoal } from './run';
import type { Settings } from './settings';
import { INITIAL_STATE, type State } from './state';

/** A full run is no longer the real toy's position, so there is nothing to follow along with. */
function beginFull(state: State, rings: number, direction: Direction): State {
  const mode = state.mode === 'follow' ? 'watch' : state.mode;
  return begin(state, newRun(fullRoute(rings, direction)), mode);
}

export function setRings(state: State, rings: number): State {
  return beginFull(state, rings, directionOf(state.run));
}

export function setDirection(state: State, direction: Direction): State {
  const { run } = state;
  const { rings } = run.route;
  if (!hasEnteredStart(run)) return beginFull(state, rings, direction);
  return { ...atRest(state), run: withGoal(run, allRings(rings, direction)), scrubbed: null };
}

/** `chance` is from 0 up to 1. Every position but the goal is equally likely. */
export function startAtRandom(state: State, chance: number): State {
  const { rings, goal } = state.run.route;
  const drawn = positionAt(Math.floor(chance * allOn(rings)));
  return begin(
    state,
    newRun(routeOf(rings, drawn === goal ? positionAt(allOn(rings)) : drawn, goal)),
  );
}

export function changeSettings(state: State, change: Partial<Settings>): State {
  const next = { ...state, settings: { ...state.settings, ...change } };
  // The motion in hand may be half of a pair, or a pair that is no longer one move.
  return change.counting ? { ...next, motion: null, phase: 'rest', feedback: null } : next;
}

export function chooseLanguage(state: State, language: Language): State {
  return { ...changeSettings(state, { language }), linkLanguage: null };
}

export function chooseTab(state: State, tab: Tab): State {
  return { ...state, tab };
}

export function setReducedMotion(state: State, reducedMotion: boolean): State {
  return { ...state, reducedMotion };
}

/** The way back from a page that failed to render: the first screen, with the old run on offer. */
export function startAfresh(state: State): State {
  return { ...begin(leaveLesson(state), INITIAL_STATE.run, 'watch'), tab: 'moves', notices: [] };
}
