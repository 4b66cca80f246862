import { atRest, inMotion } from './jump';
import { withHandMove } from './run';
import { selectList, selectMade, selectMotion, selectNext } from './selectors';
import type { State } from './state';

/** The person has made the move on the real toy, so the next one shows at once. */
export function confirmMove(state: State): State {
  // A move that is already made and still in motion is the one that they were looking at.
  if (selectMotion(state)?.kind === 'forward') return atRest(state);
  const end = selectList(state).bounds[selectMade(state) + 1];
  if (end === undefined) return atRest(state);
  const run = state.run.route.singles.slice(state.run.cursor, end).reduce(withHandMove, state.run);
  return { ...atRest(state), run: { ...run, helped: true }, discarded: null };
}

/** Under reduced motion it waits for the slider instead of running by itself. */
export function showHow(state: State): State {
  const next = selectNext(state);
  const shown = selectMotion(state) ?? (next && { move: next, kind: 'preview' as const });
  if (!shown) return state;
  const run = { ...state.run, helped: true };
  const showing = inMotion(state, run, { ...shown, demonstrated: true });
  return state.reducedMotion ? { ...showing, phase: 'held' } : showing;
}

export function stopFollowing(state: State): State {
  return { ...atRest(state), mode: 'watch' };
}
