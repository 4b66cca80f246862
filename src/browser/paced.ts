/** Browsers drop or refuse writes to the address that keep coming much faster than this. */
const INTERVAL_MS = 500;
/** So many may come together first, so that nothing a person does by hand has to wait. */
const BURST = 20;

export interface Paced {
  readonly request: () => void;
  /** Makes a write that is waiting, now. */
  readonly flush: () => void;
}

/** Paces a write: soon after a request, twice a second when they keep coming, and always last. */
export function paced(write: () => void, signal: AbortSignal): Paced {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let nextTurn = -Infinity;

  function flush(): void {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    nextTurn = Math.max(nextTurn, performance.now() - BURST * INTERVAL_MS) + INTERVAL_MS;
    write();
  }

  signal.addEventListener('abort', () => clearTimeout(timer));
  return {
    // Even the first write waits for the present task, so that it never delays the answer to a press.
    request: () => void (timer ??= setTimeout(flush, Math.max(0, nextTurn - performance.now()))),
    flush,
  };
}
