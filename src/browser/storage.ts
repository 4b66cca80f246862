import { shallow } from 'zustand/shallow';
import { savedOf } from '../saved/records';
import type { Saver } from '../store/saving';
import { store } from '../store/store';
import { throttled } from './throttled';
import { whenHidden } from './visibility';

/** Saves each change that is made in this tab, and takes up those of the others. */
export function keepSaved({ save, refresh }: Saver, signal: AbortSignal): void {
  const writer = throttled(save, signal);
  signal.addEventListener(
    'abort',
    store.subscribe(savedOf, writer.request, { equalityFn: shallow }),
  );
  whenHidden(writer.flush, signal);
  document.addEventListener('visibilitychange', () => document.hidden || refresh(), { signal });
  // Back may restore the page from the browser's cache.
  for (const type of ['pageshow', 'storage']) window.addEventListener(type, refresh, { signal });
  // A link's run, or an earlier release's saves, may be waiting to be written.
  save();
}
