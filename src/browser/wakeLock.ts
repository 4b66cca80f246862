import { selectSpeaking } from '../store/guide/handsFree';
import { selectPlaying } from '../store/selectors';
import type { State } from '../store/state';
import { store } from '../store/store';

const IDLE_MS = 10 * 60_000;

function selectGoesByItself(state: State): boolean {
  return selectPlaying(state) || selectSpeaking(state);
}

/** Keeps the screen on, where the browser can and will, until the signal ends it or the page is idle. */
export function keepAwake(signal: AbortSignal): void {
  if (!('wakeLock' in navigator)) return;
  let held: Promise<WakeLockSentinel | null> = Promise.resolve(null);
  let isWanted = true;
  let idle: ReturnType<typeof setTimeout> | undefined;

  async function askUnlessHeld(lock: WakeLockSentinel | null): Promise<WakeLockSentinel | null> {
    if (lock?.released === false || !isWanted) return lock;
    const fresh = await navigator.wakeLock.request('screen').catch(() => null);
    // The system may take it back, as it does on low power.
    fresh?.addEventListener('release', ask, { signal });
    return fresh;
  }
  function ask(): void {
    held = held.then(askUnlessHeld);
  }
  function letGo(): void {
    clearTimeout(idle);
    isWanted = false;
    void held.then((lock) => lock?.release());
  }
  function renew(): void {
    clearTimeout(idle);
    isWanted = true;
    if (!selectGoesByItself(store.getState())) idle = setTimeout(letGo, IDLE_MS);
    ask();
  }

  renew();
  // WebKit refuses a request that comes without a tap, so a click asks as well as its press.
  for (const input of ['pointerdown', 'click', 'keydown', 'wheel']) {
    document.addEventListener(input, renew, { signal, capture: true });
  }
  signal.addEventListener('abort', store.subscribe(selectGoesByItself, renew));
  signal.addEventListener('abort', letGo);
}
