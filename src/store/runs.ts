import { covers, isSameRun, keep, losesWork, type KeptRun, type Mode } from '../run/kept';
import type { Run } from '../run/run';
import { selectMode, selectRun } from './selectors';
import { RESTING, type State } from './state';

/** Stops playback and lands the toy, with nothing left to say about the last action. */
export function atRest(state: State): State {
  return { ...state, playback: RESTING, feedback: null };
}

function withOpen(state: State, latest: KeptRun, runs: readonly KeptRun[]): State {
  const open = { ...state.open, [latest.screen]: latest.run };
  return { ...state, open, runs: keep(runs, latest) };
}

export function withOffer(state: State, screen: Mode, offer: KeptRun | null): State {
  if (state.offers[screen] === offer) return state;
  return { ...state, offers: { ...state.offers, [screen]: offer } };
}

/** The present run has moved on, or back, by its person's own step. */
export function continueRun(state: State, run: Run): State {
  if (state.screen.is === 'lesson') return { ...state, screen: { ...state.screen, run } };
  const screen = selectMode(state);
  const before = { screen, run: selectRun(state) };
  const others = state.runs.filter((kept) => !isSameRun(kept, before));
  return withOpen(state, { screen, run }, others);
}

/** Shows another run at once. If that loses a person's work, the work is offered back. */
export function replaceRun(state: State, next: KeptRun): State {
  const { screen } = next;
  const run = state.open[screen];
  const offered = state.offers[screen];
  const left = run && { screen, run };
  const shown = atRest({ ...state, screen: { is: screen } });
  if (left && losesWork(left, next) && !(offered && covers(offered, left))) {
    return withOffer(withOpen(shown, next, keep(state.runs, left)), screen, left);
  }
  // What is left is either not worth keeping, or a lesser part of what is on offer already.
  const isLeft = (kept: KeptRun): boolean =>
    left !== null && isSameRun(kept, left) && !(offered && isSameRun(kept, offered));
  const others = state.runs.filter((kept) => !isLeft(kept));
  const stillOffered = offered && !covers(next, offered) ? offered : null;
  return withOffer(withOpen(shown, next, others), screen, stillOffered);
}

export function selectOffer(state: State): KeptRun | null {
  const { is } = state.screen;
  return is === 'match' || is === 'lesson' ? null : state.offers[is];
}

/** The run stays among the earlier runs. */
export function dismissOffer(state: State): State {
  return state.screen.is === 'lesson' ? state : withOffer(state, selectMode(state), null);
}

export function bringBack(state: State): State {
  const offer = selectOffer(state);
  return offer ? replaceRun(dismissOffer(state), offer) : state;
}
