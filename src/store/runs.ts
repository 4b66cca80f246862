// The verbs of run/places.ts, for the screen that is showing.

import { isSamePlace, type Place } from '../run/place';
import { advance, catchUp, offer, openOn, replace, setDraftAside } from '../run/places';
import type { Run } from '../run/run';
import { savedOf, type Saved } from '../saved/saved';
import { selectMatching, selectRunScreen, selectScreen } from './selectors';
import { atRest, type State } from './state';

/** The present run has moved on, or back, by its person's own step. */
export function continueRun(state: State, run: Run): State {
  const screen = selectScreen(state).run;
  return screen ? advance(state, { screen, run }) : { ...state, course: { ...state.course, run } };
}

/** Shows another run at once, on its own screen. */
export function replaceRun(state: State, { screen, run }: Place): State {
  const opened = run.handsFree ? { ...run, handsFree: undefined } : run;
  return { ...atRest(replace(state, { screen, run: opened })), screen };
}

export function selectOffer(state: State): Place | null {
  const screen = selectScreen(state).run;
  const offered = screen && state.offers[screen];
  if (!offered) return null;
  const open = openOn(state, screen);
  const isInView = open && isSamePlace(open, offered) && !(selectMatching(state) && state.draft);
  return isInView ? null : offered;
}

/** A run that holds work stays among the earlier runs. */
export function dismissOffer(state: State): State {
  return offer(state, selectRunScreen(state), null);
}

/** What it takes the place of is offered in its turn, a draft too. */
export function bringBack(state: State): State {
  const offered = selectOffer(state);
  if (!offered) return state;
  const brought = replaceRun(dismissOffer(state), offered);
  return selectMatching(state) ? setDraftAside(brought) : brought;
}

/** Takes in what other tabs have saved. Rings that are being entered here stay as they are. */
export function hear(state: State, saved: Saved): State {
  return {
    ...state,
    ...savedOf(saved),
    open: catchUp(state, saved.runs, selectRunScreen(state)),
    draft: selectMatching(state) ? state.draft : saved.draft,
  };
}
