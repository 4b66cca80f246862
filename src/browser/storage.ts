import { shallow } from 'zustand/shallow';
import { KEY_PREFIX } from '../saved/keys';
import { savedOf } from '../saved/records';
import type { Saver } from '../store/saving';
import { tabOf, writeSnapshot } from '../store/snapshot';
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
  // An earlier release's saves may be waiting to be written.
  save();
}

const snapshotKey = (tabId: string): string => `${KEY_PREFIX}tab/${tabId}`;

/** Holds the id of the page that this tab showed last. */
const LAST_KEY = `${KEY_PREFIX}lastTab`;

function readSession(key: string): string | null {
  try {
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

export const storedSnapshot = (tabId: string): string | null => readSession(snapshotKey(tabId));

/**
 * Chromium empties the history entry if the address changes while a reload is on its way, as it
 * does in Play. Frames share their storage, so there the last id may be another's.
 */
export function reloadedTabId(): string | null {
  const [load] = performance.getEntriesByType('navigation');
  const isReload = Reflect.get(Object(load), 'type') === 'reload';
  return isReload && self === top ? readSession(LAST_KEY) : null;
}

export function keepSnapshot(tabId: string, signal: AbortSignal): void {
  function write(): void {
    try {
      // First, so that a write that fails leaves no older one.
      sessionStorage.removeItem(snapshotKey(tabId));
      sessionStorage.setItem(LAST_KEY, tabId);
      sessionStorage.setItem(snapshotKey(tabId), writeSnapshot(store.getState()));
    } catch {
      // A reload then opens the address as a link.
    }
  }
  const writer = throttled(write, signal);
  signal.addEventListener('abort', store.subscribe(tabOf, writer.request, { equalityFn: shallow }));
  whenHidden(write, signal);
  writer.request();
}
