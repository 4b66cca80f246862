export function usesTouch(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

/** Keeps the screen on, where the browser can and will, until the signal ends it. */
export function keepAwake(signal: AbortSignal): void {
  if (!('wakeLock' in navigator)) return;
  let held: Promise<WakeLockSentinel | null> = Promise.resolve(null);
  async function askUnlessHeld(lock: WakeLockSentinel | null): Promise<WakeLockSentinel | null> {
    if (lock?.released === false || signal.aborted) return lock;
    const fresh = await navigator.wakeLock.request('screen').catch(() => null);
    // The system may take it back, as it does on low power.
    fresh?.addEventListener('release', ask, { signal });
    return fresh;
  }
  function ask(): void {
    held = held.then(askUnlessHeld);
  }
  ask();
  // WebKit refuses a request that comes without a tap, so each tap asks again.
  document.addEventListener('click', ask, { signal });
  signal.addEventListener('abort', () => void held.then((lock) => lock?.release()));
}

/** False where the clipboard is missing or refused, as in some in-app browsers. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export type Sharing = 'shared' | 'copied' | 'failed';

/** A phone's own share sheet, or else the clipboard. */
export async function shareLink(url: string): Promise<Sharing> {
  if (usesTouch() && 'share' in navigator) {
    try {
      await navigator.share({ title: document.title, url });
      return 'shared';
    } catch (error) {
      // Neither closing the sheet nor a second tap while it is open is a failure.
      const name = error instanceof DOMException && error.name;
      if (name === 'AbortError' || name === 'InvalidStateError') return 'shared';
    }
  }
  return (await copyText(url)) ? 'copied' : 'failed';
}
