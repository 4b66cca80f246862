import { hasEnteredStart, type Run } from './run';
import type { Motion, Sitting, State } from './state';

/** Stops playback and lands the toy, with nothing left to say about the last action. */
export function atRest(state: State): State {
  return { ...state, playing: false, motion: null, phase: 'rest', feedback: null };
}

export function inMotion(state: State, run: Run, motion: Motion): State {
  return { ...atRest(state), run, motion, phase: 'moving' };
}

function sharesStart({ route: a }: Run, { route: b }: Run): boolean {
  return a.rings === b.rings && a.start === b.start;
}

/** Hand moves and a matched toy are hard to make again. A link's or a random start is not. */
function holdsEffort({ run, mode }: Sitting): boolean {
  return run.byHand.length > 0 || mode === 'follow';
}

function isWorthMore(offered: Sitting, left: Sitting): boolean {
  // A hand move clears the offer, so an offer from the same start already holds all of this work.
  return sharesStart(offered.run, left.run) || (holdsEffort(offered) && !holdsEffort(left));
}

/** Shows another run at once. If that loses a person's work, the work is kept to bring back. */
export function jumpTo(state: State, run: Run, mode = state.mode): State {
  const left: Sitting = { run: state.scrubbed ?? state.run, mode: state.mode };
  const losesWork =
    run.byHand.length < left.run.byHand.length ||
    (hasEnteredStart(left.run) && !sharesStart(left.run, run));
  const offered = state.discarded?.run === left.run ? null : state.discarded;
  const supersedes = losesWork && !(offered && isWorthMore(offered, left));
  return { ...atRest(state), run, mode, discarded: supersedes ? left : offered };
}

/** Begins another run, which lets go of the scrubber and of Match my toy. */
export function begin(state: State, run: Run, mode = state.mode): State {
  return { ...jumpTo(state, run, mode), scrubbed: null, draft: null };
}

export function bringBack(state: State): State {
  const { discarded } = state;
  return discarded ? begin({ ...state, discarded: null }, discarded.run, discarded.mode) : state;
}

export function forgetDiscarded(state: State): State {
  return { ...state, discarded: null };
}
