// A shortcut takes rings 1 to k off, or puts them on, in one press: a whole clean(k) or fill(k).

import { undoing } from '../../core/move';
import { plan } from '../../core/plan';
import { allOn, ringNumbers, uniformity } from '../../core/position';
import { withCursor, withHandMoves } from '../../run/run';
import { afterHandMoves } from '../moves';
import { glideThrough, stepBack } from '../playback';
import { continueRun } from '../runs';
import { selectFinished, selectPosition, selectRings, selectRun } from '../selectors';
import type { State } from '../state';
import { recordWin } from './results';

const OFFERED = 2;
/** The longest that the picture takes to run through a shortcut. */
const GLIDE_MS = 1600;

/** The most rings that a shortcut can take at once: as many as are earned, and never the whole toy. */
export function selectLargestShortcut(state: State): number {
  return Math.min(state.achievements.earned, selectRings(state) - 1);
}

/** The largest earned shortcuts that are smaller than the toy, and whose rings are all alike. */
export function shortcutsIn(state: State): number[] {
  return ringNumbers(selectLargestShortcut(state))
    .filter((rings) => rings > 1 && uniformity(rings, selectPosition(state) & allOn(rings)))
    .slice(0, OFFERED);
}

export function takeShortcut(state: State, rings: number): State {
  const before = selectRun(state);
  const from = selectPosition(state);
  if (selectFinished(state) || !uniformity(rings, from & allOn(rings))) return state;
  const { moves } = plan(before.route.rings, from, from ^ allOn(rings));
  const moved = withHandMoves(before, moves);
  const shortcuts = [...before.shortcuts, [before.cursor, moved.cursor] as const];
  return recordWin(afterHandMoves(glideThrough(state, moves, GLIDE_MS), { ...moved, shortcuts }));
}

/** Takes back the last move, or the whole of the last shortcut. */
export function undo(state: State): State {
  if (selectFinished(state)) return state;
  const run = selectRun(state);
  const [begin, end] = run.shortcuts.at(-1) ?? [];
  if (begin === undefined || end !== run.cursor) return stepBack(state);
  const back = run.route.singles.slice(begin, end).map(undoing).reverse();
  return continueRun(glideThrough(state, back, GLIDE_MS), {
    ...withCursor(run, begin),
    tookShortcut: true,
  });
}
