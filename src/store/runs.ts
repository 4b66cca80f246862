// How a tab comes to show a screen or a run. A run changes only through a tab that shows it.

import { holdsWork, latestOn, runsToKeep, sharesPlace } from '../run/keeping';
import type { Run, RunScreen } from '../run/run';
import type { Screen } from './screens';
import { findScreen, selectRun } from './selectors';
import { atRest, nextTime, type State } from './state';

/** The one way into a screen. An offer ends with its screen or level. */
export function enter(state: State, screen: Screen): State {
  const { offer } = state;
  const stays = screen.name === state.screen.name;
  return {
    ...atRest(state),
    screen,
    behind: [state.screen, ...state.behind].filter(({ name }) => name !== screen.name),
    offer:
      stays && offer && offer.id !== screen.run.id && sharesPlace(offer, screen.run) ? offer : null,
  };
}

/** Has the tab forget the screen that it has just left. */
export function forgetLastScreen(state: State): State {
  return { ...state, behind: state.behind.slice(1) };
}

/** Changes the run on show, and saves nothing. */
export function withRun(state: State, run: Run): State {
  return { ...state, screen: { ...state.screen, run } };
}

/** Puts a run among those that are saved, in place of any earlier version of it. */
export function saveRun(state: State, run: Run): State {
  const others = state.runs.filter(({ id }) => id !== run.id);
  return { ...state, runs: runsToKeep([run, ...others]) };
}

export function withNewId(state: State, screen: RunScreen, run: Run): [State, Run] {
  const runsBegun = state.runsBegun + 1;
  return [
    { ...state, runsBegun },
    { ...run, screen, id: `${state.loadId}-${runsBegun}` },
  ];
}

/** This tab's run on a screen, or else the latest that was saved there. */
export function runOn(state: State, screen: RunScreen): Run | null {
  return findScreen(state, screen)?.run ?? latestOn(state.runs, screen);
}

export function lastTouchedOn({ runs }: State, screen: RunScreen): number {
  return latestOn(runs, screen)?.touched ?? 0;
}

/** Turns to a run, on its screen. */
export function showRun(state: State, run: Run): State {
  return enter(state, { ...findScreen(state, run.screen), name: run.screen, run });
}

/** A person has changed the run on show, which saves it. A move by hand ends the offer. */
export function continueRun(state: State, changed: Run): State {
  if (!changed.id) return withRun(state, changed);
  const run = { ...changed, touched: nextTime(state) };
  const movedByHand = run.byHand.length > selectRun(state).byHand.length;
  return saveRun(withRun(movedByHand ? { ...state, offer: null } : state, run), run);
}

/** Turns to another run, and offers the one that it replaces if that holds work. */
function replaceWith(state: State, run: Run): State {
  const replaced = [runOn(state, run.screen), ...state.runs].find(
    (it) => it && sharesPlace(it, run),
  );
  const shown = showRun(state, run);
  return replaced && replaced.id !== run.id && holdsWork(replaced)
    ? { ...shown, offer: replaced }
    : shown;
}

/** Shows a new run. Looking is not work, so it is saved only at the first action on it. */
export function visitRun(state: State, screen: RunScreen, run: Run): State {
  return replaceWith(...withNewId(state, screen, { ...run, touched: 0 }));
}

export function beginRun(state: State, screen: RunScreen, run: Run): State {
  const begun = visitRun(state, screen, run);
  return continueRun(begun, selectRun(begun));
}

/** Takes up a run that was set aside, such as the one on offer. */
export function reopenRun(state: State, run: Run): State {
  const latest = state.runs.find(({ id }) => id === run.id) ?? run;
  return continueRun(replaceWith(state, latest), latest);
}

export function bringBack(state: State): State {
  return state.offer ? reopenRun(state, state.offer) : state;
}
