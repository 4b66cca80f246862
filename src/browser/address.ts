import { addressQuery, shareQuery } from '../store/links';
import { selectMode } from '../store/selectors';
import { store } from '../store/store';
import { paced } from './paced';
import { whenHidden } from './visibility';

function replaceAddress(): void {
  try {
    history.replaceState(null, '', addressQuery(store.getState()));
  } catch {
    // A sandboxed frame may refuse. The run is saved, and Share does not read the address.
  }
}

export function followWithAddress(signal: AbortSignal): void {
  const writer = paced(replaceAddress, signal);
  signal.addEventListener('abort', store.subscribe(addressQuery, writer.request));
  whenHidden(writer.flush, signal);
  // A bare address would later open whatever is moved next, so a game or guide is named at once.
  if (location.search === '' && selectMode(store.getState()) !== 'watch') writer.request();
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
