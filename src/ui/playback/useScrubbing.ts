import { movesWithin, type Grouping } from '../../core/counting';
import { listOf } from '../../store/list';
import { holdScrubber, releaseScrubber } from '../../store/playback';
import { selectCounting } from '../../store/selectors';
import type { State } from '../../store/state';
import { act } from '../../store/store';
import { useSelect } from '../hooks';

/** While held, the list stays as it was, even where going back forgets a wrong move. */
function selectHeldList(state: State): Grouping {
  return listOf(state.scrubbed ?? state.run, selectCounting(state));
}

/** Holds the list until the pointer lifts, wherever on the page that happens. */
export function takeHold(): void {
  act(holdScrubber);
  const held = new AbortController();
  function letGo(): void {
    held.abort();
    act(releaseScrubber);
  }
  for (const ending of ['pointerup', 'pointercancel', 'blur']) {
    window.addEventListener(ending, letGo, { signal: held.signal });
  }
}

export function useScrubbing(): { readonly list: Grouping; readonly made: number } {
  const list = useSelect(selectHeldList);
  const made = useSelect((state) => movesWithin(selectHeldList(state), state.run.cursor));
  return { list, made };
}
