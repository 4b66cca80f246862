import { addressQuery, shareQuery } from '../store/navigation';
import { store } from '../store/store';
import { throttled } from './throttled';
import { whenHidden } from './visibility';

/** How to close each thing that lies over the page, outermost first. Each has a history entry. */
const layers: (() => void)[] = [];
/** True while the page is calling history.go, to drop the entries of layers that have closed. */
let unwinding = false;
/** The address to show. Going back can restore an older one, which is then replaced by this. */
let address = '';

/** The key of this tab's snapshot. */
let tabId = '';

function entryField(name: 'depth' | 'tabId'): unknown {
  return Reflect.get(Object(history.state), name);
}

function presentDepth(): number {
  const depth = entryField('depth');
  return typeof depth === 'number' ? depth : 0;
}

function writeAddress(write: 'pushState' | 'replaceState', depth: number): void {
  try {
    history[write]({ depth, tabId }, '', address);
  } catch {
    // A sandboxed frame may refuse. The run is saved, and Share does not read the address.
  }
}

function replaceAddress(): void {
  address = addressQuery(store.getState());
  writeAddress('replaceState', presentDepth());
}

function matchHistoryToLayers(): void {
  if (unwinding) return;
  // Safari's Back skips an entry that was pushed without a tap, so those wait for one.
  const wanted = navigator.userActivation.isActive ? layers.length : 0;
  for (let depth = presentDepth(); depth < wanted;) writeAddress('pushState', ++depth);
  unwinding = presentDepth() > layers.length;
  if (unwinding) history.go(layers.length - presentDepth());
}

/** Until the returned function is called, Back closes this one thing and stays on the page. */
export function closeOnBack(close: () => void): () => void {
  layers.push(close);
  // Not at once, so that one layer can take another's place, and its entry.
  queueMicrotask(matchHistoryToLayers);
  return () => {
    if (layers.includes(close)) layers.splice(layers.indexOf(close), 1);
    queueMicrotask(matchHistoryToLayers);
  };
}

function onTravel(): void {
  if (!unwinding) for (const close of layers.splice(presentDepth()).reverse()) close();
  unwinding = false;
  // The browser has restored the address from before the layer opened, which is out of date.
  writeAddress('replaceState', presentDepth());
  matchHistoryToLayers();
}

/** A page that is reloaded or returned to finds its id in its history entry. */
export function claimTabId(fresh: string): string {
  const known = entryField('tabId');
  tabId = typeof known === 'string' ? known : fresh;
  return tabId;
}

export function followWithAddress(signal: AbortSignal): void {
  address = location.href;
  const writer = throttled(replaceAddress, signal);
  signal.addEventListener('abort', store.subscribe(addressQuery, writer.request));
  for (const tap of ['click', 'keyup'])
    window.addEventListener(tap, matchHistoryToLayers, { signal });
  whenHidden(writer.flush, signal);
  window.addEventListener('popstate', onTravel, { signal });
  // The entry is written at once, so that a reload finds this tab's snapshot.
  writeAddress('replaceState', presentDepth());
  // Watch's bare address stays bare until something moves, and a faulty one stays to be mended.
  const { screen, notices } = store.getState();
  if (screen.name !== 'watch' && !notices.some(({ kind }) => kind === 'link')) writer.request();
}

/** After a reload, entries may be left over from layers that are no longer open. */
export function forgetClosedLayers(): void {
  queueMicrotask(matchHistoryToLayers);
}

export function shareUrl(): string {
  return new URL(shareQuery(store.getState()), location.href).href;
}

export function reloadPage(): void {
  location.reload();
}

/** A reload with no connection would trade a working page for the browser's error. */
export async function reloadIfReachable(): Promise<void> {
  const answer = await fetch(location.href, { method: 'HEAD', cache: 'no-store' }).catch(
    () => null,
  );
  if (answer?.ok) reloadPage();
}
