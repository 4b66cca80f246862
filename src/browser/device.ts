export function usesTouch(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

/** Keeps the screen on, where the browser can and will, until the signal ends it. */
export function keepAwake(signal: AbortSignal): void {
  if (!('wakeLock' in navigator)) return;
  const ask = (): Promise<WakeLockSentinel | null> =>
    navigator.wakeLock.request('screen').catch(() => null);
  let held = ask();
  // WebKit refuses a request that comes without a tap, so each tap asks again.
  function renew(): void {
    const [old, fresh] = [held, ask()];
    held = fresh.then(async (lock) => {
      if (!lock) return old;
      await (await old)?.release();
      return lock;
    });
  }
  document.addEventListener('click', renew, { signal });
  signal.addEventListener('abort', () => void held.then((lock) => lock?.release()));
}
