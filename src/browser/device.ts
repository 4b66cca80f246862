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
      // Closing the sheet is the person's choice, not a failure.
      if (error instanceof DOMException && error.name === 'AbortError') return 'shared';
    }
  }
  return (await copyText(url)) ? 'copied' : 'failed';
}
