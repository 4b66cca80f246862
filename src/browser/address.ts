import { addressQuery, shareQuery } from '../store/opening';
import type { State } from '../store/state';
import { writeOnChange } from './throttle';

export function followWithAddress(signal: AbortSignal): void {
  writeOnChange(
    (state) => [addressQuery(state)],
    (state) => {
      try {
        history.replaceState(null, '', addressQuery(state));
      } catch {
        // A sandboxed frame may refuse. The run is saved, and Share does not read the address.
      }
    },
    signal,
  );
}

export function shareUrl(state: State): string {
  return new URL(shareQuery(state), location.href).href;
}

export function wasReloaded(): boolean {
  return performance
    .getEntriesByType('navigation')
    .some((entry) => 'type' in entry && entry.type === 'reload');
}

export function reloadPage(): void {
  location.reload();
}
