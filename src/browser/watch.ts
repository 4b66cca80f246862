import type { State } from '../store/state';
import { store } from '../store/store';

/**
 * Keeps something going for as long as a condition holds and the tab is visible.
 * `start` returns the function that stops it.
 */
export function whileVisibleAnd(
  condition: (state: State) => boolean,
  start: () => () => void,
): () => void {
  let stop: (() => void) | null = null;
  function check(): void {
    const wanted = !document.hidden && condition(store.getState());
    if (wanted === (stop !== null)) return;
    stop?.();
    stop = wanted ? start() : null;
  }
  const unsubscribe = store.subscribe(check);
  document.addEventListener('visibilitychange', check);
  check();
  return () => {
    unsubscribe();
    document.removeEventListener('visibilitychange', check);
    stop?.();
  };
}

export function whenHidden(listener: () => void, signal: AbortSignal): void {
  const onChange = (): void => {
    if (document.hidden) listener();
  };
  document.addEventListener('visibilitychange', onChange, { signal });
  window.addEventListener('pagehide', listener, { signal });
}
