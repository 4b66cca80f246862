import { refusalOf, type Refusal } from '../core/rule';
import { selectNext, selectRun } from './selectors';
import type { State } from './state';

/** What the next bigger ring to move is waiting for, which is the reason for the next move. */
export function hintReason(state: State): Refusal | null {
  const next = selectNext(state);
  const { route, cursor } = selectRun(state);
  const served = next && route.singles.slice(cursor).find(({ ring }) => ring > next.ring);
  return next && served ? refusalOf(next.before, served.ring) : null;
}
