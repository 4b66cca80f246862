import { selectPlaying } from '../store/selectors';
import { store } from '../store/store';

/** Browsers drop or refuse writes to the address that keep coming much faster than this. */
const INTERVAL_MS = 500;
/**
 * This many writes may come in a row before the limit applies, so that a person's own presses never
 * wait.
 */
const BURST = 20;
/** A write takes several milliseconds, so it lets the answer to a press be painted first. */
const PAINT_MS = 30;

export interface Throttled {
  readonly request: () => void;
  /** Makes a write that is waiting, now. */
  readonly flush: () => void;
}

/** Makes a write soon after a request, twice a second when they keep coming, and always last. */
export function throttled(write: () => void, signal: AbortSignal): Throttled {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let nextTurn = -Infinity;

  function flush(): void {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    nextTurn = Math.max(nextTurn, performance.now() - BURST * INTERVAL_MS) + INTERVAL_MS;
    write();
  }

  function request(): void {
    const least = selectPlaying(store.getState()) ? INTERVAL_MS : PAINT_MS;
    timer ??= setTimeout(flush, Math.max(least, nextTurn - performance.now()));
  }

  signal.addEventListener('abort', () => clearTimeout(timer));
  return { request, flush };
}
