import { purposeAt, ringServed, type Purpose } from '../core/purpose';
import { refusalOf, type Refusal } from '../core/rule';
import {
  selectHoldsBack,
  selectNext,
  selectPace,
  selectPlanIndex,
  selectPlaying,
  selectRun,
} from './selectors';
import type { State } from './state';

const READING_MS = 2200;
/** A move, and the one that it makes possible. */
const SHORTEST_PURPOSE = 2;

/** Why Watch is making its present moves, from a call that lasts long enough to be read. */
export function selectPurpose(state: State): Purpose | null {
  const { screen, playback, feedback } = state;
  const run = selectRun(state);
  const hasBegun = run.cursor > 0 || selectPlaying(state);
  if (screen.is !== 'watch' || !hasBegun || feedback || 'move' in playback) return null;
  // The ring that a call serves is often the very move that is being held back.
  if (selectHoldsBack(state)) return null;
  const movesRead = selectPlaying(state) ? Math.ceil(READING_MS / selectPace(state)) : 0;
  return purposeAt(run.route.plan, selectPlanIndex(state), Math.max(SHORTEST_PURPOSE, movesRead));
}

/** What the next bigger ring to move is waiting for, which is the reason for the next move. */
export function hintReason(state: State): Refusal | null {
  const next = selectNext(state);
  const { route, cursor } = selectRun(state);
  const served = next && ringServed(route.plan, next.ring, cursor - route.detour.length);
  return next && served ? refusalOf(next.before, served) : null;
}
