import { store } from '../store/store';
import type { State } from '../store/state';
import { whenHidden } from './watch';

/** Browsers drop or refuse writes to the address that come much faster than this. */
const WRITE_INTERVAL_MS = 500;

/**
 * Writes when any of the watched values changes: at once after a quiet spell, then at most twice
 * a second, and always last.
 */
export function writeOnChange(
  watched: (state: State) => readonly unknown[],
  write: (state: State) => void,
  signal: AbortSignal,
): void {
  let written = watched(store.getState());
  let timer: ReturnType<typeof setTimeout> | undefined;

  function flush(): void {
    clearTimeout(timer);
    timer = undefined;
    const values = watched(store.getState());
    if (values.every((value, index) => value === written[index])) return;
    written = values;
    timer = setTimeout(flush, WRITE_INTERVAL_MS);
    write(store.getState());
  }

  // Even the first write waits for the present task, so that it never delays the answer to a press.
  const unsubscribe = store.subscribe(() => {
    timer ??= setTimeout(flush);
  });
  whenHidden(flush, signal);
  signal.addEventListener('abort', () => {
    unsubscribe();
    clearTimeout(timer);
  });
}
