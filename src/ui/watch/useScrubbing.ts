import { movesWithin, type Grouping } from '../../core/counting';
import { listOf } from '../../run/list';
import { holdScrubber, releaseScrubber, selectSeekableRun } from '../../store/watch';
import { selectCounting } from '../../store/selectors';
import type { State } from '../../store/state';
import { dispatch } from '../../store/store';
import { useSelect } from '../hooks';

function selectHeldList(state: State): Grouping {
  return listOf(selectSeekableRun(state), selectCounting(state));
}

/** Holds the list until the pointer lifts, wherever on the page that happens. */
export function takeHold(): void {
  dispatch(holdScrubber);
  const held = new AbortController();
  function letGo(): void {
    held.abort();
    dispatch(releaseScrubber);
  }
  for (const ending of ['pointerup', 'pointercancel', 'blur']) {
    window.addEventListener(ending, letGo, { signal: held.signal });
  }
}

export function useScrubbing(): { readonly list: Grouping; readonly made: number } {
  const list = useSelect(selectHeldList);
  const made = useSelect((state) => movesWithin(selectHeldList(state), state.open.watch.cursor));
  return { list, made };
}
