import { addressQuery, shareQuery } from '../store/opening';
import type { State } from '../store/state';
import { writeOnChange } from './throttle';

function replaceAddress(state: State): void {
  try {
    history.replaceState(null, '', addressQuery(state));
  } catch {
    // A sandboxed frame may refuse. The run is saved, and Share does not read the address.
  }
}

export function followWithAddress(signal: AbortSignal): void {
  writeOnChange((state) => [addressQuery(state)], replaceAddress, signal);
}

export function shareUrl(state: State): string {
  return new URL(shareQuery(state), location.href).href;
}
