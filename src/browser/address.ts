import { addressQuery, shareQuery } from '../store/opening';
import type { State } from '../store/state';
import { writeOnChange } from './throttle';

/** Marks a history entry whose link has been opened. The mark outlives a reload. */
const OPENED = 'opened';

function replaceAddress(address?: string): void {
  try {
    history.replaceState(OPENED, '', address);
  } catch {
    // A sandboxed frame may refuse. The run is saved, and Share does not read the address.
  }
}

export function followWithAddress(signal: AbortSignal): void {
  replaceAddress();
  writeOnChange(
    (state) => [addressQuery(state)],
    (state) => replaceAddress(addressQuery(state)),
    signal,
  );
}

export function shareUrl(state: State): string {
  return new URL(shareQuery(state), location.href).href;
}

/** A reload that comes before the link was ever opened does not count. */
export function wasReloaded(): boolean {
  return (
    history.state === OPENED &&
    performance
      .getEntriesByType('navigation')
      .some((entry) => 'type' in entry && entry.type === 'reload')
  );
}

export function reloadPage(): void {
  location.reload();
}
