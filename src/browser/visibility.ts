import type { State } from '../store/state';
import { store } from '../store/store';

export function whenHidden(listener: () => void, signal: AbortSignal): void {
  document.addEventListener('visibilitychange', () => document.hidden && listener(), { signal });
  window.addEventListener('pagehide', listener, { signal });
}

/** Keeps something going while a condition holds and the tab is visible. Its signal ends it. */
export function whileVisibleAnd(
  condition: (state: State) => boolean,
  start: (signal: AbortSignal) => void,
  signal: AbortSignal,
): void {
  let going: AbortController | null = null;
  function check(): void {
    const wanted = !signal.aborted && !document.hidden && condition(store.getState());
    if (wanted === (going !== null)) return;
    const ended = going;
    going = wanted ? new AbortController() : null;
    ended?.abort();
    if (going) start(going.signal);
  }
  signal.addEventListener('abort', store.subscribe(condition, check));
  signal.addEventListener('abort', check);
  document.addEventListener('visibilitychange', check, { signal });
  check();
}
