import { shallow } from 'zustand/shallow';
import type { Place } from '../run/place';
import { readSaved } from '../saved/form';
import { STORAGE_KEY } from '../saved/keys';
import { savedOf } from '../saved/saved';
import type { Saver } from '../store/saving';
import { store } from '../store/store';
import { whenHidden } from './visibility';
import { throttled } from './throttled';

/** Version 1 also kept each tab's own run in that tab's session. */
export function inheritedRuns(): Place[] {
  try {
    return [sessionStorage, localStorage].flatMap(
      (storage) =>
        readSaved({ form: storage.getItem(STORAGE_KEY), supplement: null }).inherited ?? [],
    );
  } catch {
    return [];
  }
}

/** Saves each change that is made in this tab, and takes up those of the others. */
export function keepSaved(saver: Saver, signal: AbortSignal): void {
  let exchanging = false;
  function exchange(work: () => void): void {
    exchanging = true;
    work();
    exchanging = false;
  }
  const writer = throttled(() => exchange(saver.save), signal);
  const refresh = (): void => exchange(saver.refresh);

  refresh();
  // A link's run may be worth keeping before any move.
  if (store.getState().runs !== saver.opened.runs) writer.request();
  // What comes from another tab is not written back, or two tabs would answer each other for ever.
  const unsubscribe = store.subscribe(savedOf, () => exchanging || writer.request(), {
    equalityFn: shallow,
  });
  signal.addEventListener('abort', unsubscribe);
  whenHidden(writer.flush, signal);
  document.addEventListener('visibilitychange', () => document.hidden || refresh(), { signal });
  // Back may restore the page from the browser's cache.
  for (const type of ['pageshow', 'storage']) window.addEventListener(type, refresh, { signal });
}
