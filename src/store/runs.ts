// A tab holds one run for each screen. A run changes only through a tab that holds it.

import { holdsWork, runsToKeep, sharesPlace } from '../run/keeping';
import type { Run, RunScreen } from '../run/run';
import { selectRun } from './selectors';
import { atRest, nextTime, type State } from './state';

export function hold(state: State, run: Run): State {
  return { ...state, open: { ...state.open, [run.screen]: run } };
}

/** Puts a run among those that are saved, in place of any earlier version of it. */
export function keep(state: State, run: Run): State {
  const others = state.runs.filter(({ id }) => id !== run.id);
  return { ...state, runs: runsToKeep([run, ...others], state.offer) };
}

/** Gives a run an id of its own, and its screen. */
export function identify(state: State, screen: RunScreen, run: Run): [State, Run] {
  const runsBegun = state.runsBegun + 1;
  return [
    { ...state, runsBegun },
    { ...run, screen, id: `${state.tabId}-${runsBegun}` },
  ];
}

/** The stopwatch writes nothing as it ticks, so its seconds are saved when it stops. */
export function keepGameTime(state: State): State {
  const { game } = state.open;
  const saved = state.runs.find(({ id }) => id === game?.id);
  if (!game || !saved || game.seconds <= saved.seconds) return state;
  return keep(state, { ...saved, seconds: game.seconds });
}

/** Turns to a run, on its screen. An offer ends with its screen or level. */
export function showRun(state: State, run: Run): State {
  const { offer, handsFree } = state;
  return {
    ...atRest(hold(keepGameTime(state), run)),
    screen: run.screen,
    offer: offer && offer.id !== run.id && sharesPlace(offer, run) ? offer : null,
    draft: null,
    handsFree: handsFree && run.screen === 'guide' ? 'paused' : null,
  };
}

/** A person has changed the run that is showing. A move by hand ends the offer. */
export function continueRun(state: State, changed: Run): State {
  if (state.screen === 'learn') return { ...state, learn: { ...state.learn, run: changed } };
  const run = { ...changed, touched: nextTime(state) };
  const movedByHand = run.byHand.length > selectRun(state).byHand.length;
  return keep(hold(movedByHand ? { ...state, offer: null } : state, run), run);
}

export function offerRun(state: State, run: Run): State {
  return keep({ ...state, offer: run }, run);
}

/** Turns to another run, and offers the one that it replaces if that holds work. */
export function replaceWith(state: State, run: Run): State {
  const timed = keepGameTime(state);
  const replaced = [timed.open[run.screen], ...timed.runs].find((it) => it && sharesPlace(it, run));
  const shown = showRun(timed, run);
  return replaced && replaced.id !== run.id && holdsWork(replaced)
    ? offerRun(shown, replaced)
    : shown;
}

/** Takes up a run that was saved, such as the one on offer. */
export function reopenRun(state: State, run: Run): State {
  const latest = state.runs.find(({ id }) => id === run.id) ?? run;
  return continueRun(replaceWith(state, latest), latest);
}

export function beginRun(state: State, screen: RunScreen, run: Run): State {
  return reopenRun(...identify(state, screen, run));
}

export function bringBack(state: State): State {
  return state.offer ? reopenRun(state, state.offer) : state;
}

/** A run that holds work stays among the earlier runs. */
export function dismissOffer(state: State): State {
  return { ...state, offer: null };
}
