import { progressOf } from '../../browser/clock';
import { restsOf } from '../../core/stages';
import { showMove, showStretch } from '../../store/showHow';
import { dispatch, store } from '../../store/store';

/** Goes on or back in Show me how: by a move, or close up by a rest. */
export function stepShown(by: 1 | -1): void {
  const { showing } = store.getState();
  const move = showing?.moves[showing.at];
  if (!showing || !move) return;
  if (!showing.isClose) return dispatch(showMove, showing.at + by);
  const rests = restsOf(move).map((rest) => rest.progress);
  const now = progressOf(move).get();
  if (by < 0) {
    const back = rests.findLast((at) => at < now) ?? 0;
    return dispatch(showStretch, { from: back, to: back });
  }
  const [next, after] = rests.filter((at) => at > now);
  if (next === undefined) return;
  // A press on the way to a rest counts too.
  const hurried = showing.running && showing.stretch.to === next;
  dispatch(showStretch, hurried ? { from: next, to: after ?? 1 } : { from: now, to: next });
}

/** Plays from here to the end, or from the end all over again. */
export function playShown(): void {
  const { showing } = store.getState();
  if (!showing) return;
  const { isClose, at, moves } = showing;
  if (isClose) dispatch(showStretch, { from: progressOf(moves[at] ?? null).get() % 1, to: 1 });
  else dispatch(showMove, at === moves.length - 1 ? 0 : at, { playsAll: true });
}
