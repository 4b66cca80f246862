import { shallow } from 'zustand/shallow';
import type { KeptRun } from '../run/kept';
import { readSaved } from '../saved/form';
import { STORAGE_KEY } from '../saved/saved';
import { savedOf, type Saver } from '../store/saving';
import { dispatch, store } from '../store/store';
import { whenHidden, whenShown } from './visibility';
import { paced } from './paced';

/** Version 1 also kept each tab's own run in that tab's session. */
export function inheritedRuns(): KeptRun[] {
  try {
    return [sessionStorage, localStorage].flatMap(
      (storage) => readSaved(storage.getItem(STORAGE_KEY)).inherited ?? [],
    );
  } catch {
    return [];
  }
}

/** Saves each change that is made in this tab, and takes up those of the others. */
export function keepSaved(saver: Saver, signal: AbortSignal): void {
  let exchanging = false;
  function exchange(transition: Saver['save']): void {
    exchanging = true;
    dispatch(transition);
    exchanging = false;
  }
  const writer = paced(() => exchange(saver.save), signal);
  const refresh = (): void => exchange(saver.refresh);

  refresh();
  // What comes from another tab is not written back, or two tabs would answer each other for ever.
  const unsubscribe = store.subscribe(savedOf, () => exchanging || writer.request(), {
    equalityFn: shallow,
  });
  signal.addEventListener('abort', unsubscribe);
  whenHidden(writer.flush, signal);
  whenShown(refresh, signal);
  window.addEventListener('storage', refresh, { signal });
}
