import { mergeBests } from '../store/bests';
import { learnBests } from '../store/hands';
import { ownSitting } from '../store/lesson';
import { notify } from '../store/notices';
import { savedOf, type Arrival } from '../store/opening';
import { NOTHING_SAVED, readSaved, writeSaved } from '../store/saved';
import type { State, StorageProblem } from '../store/state';
import { act, store } from '../store/store';
import { wasReloaded } from './reload';
import { STORAGE_KEY } from './storageKey';
import { writeOnChange } from './throttle';

export function loadSaved(): Pick<Arrival, 'saved' | 'reloaded' | 'storageProblem'> {
  try {
    const saved = readSaved(localStorage.getItem(STORAGE_KEY));
    const reloaded = wasReloaded() ? readSaved(sessionStorage.getItem(STORAGE_KEY)) : null;
    return { saved, reloaded, storageProblem: saved.problem };
  } catch {
    return { saved: NOTHING_SAVED, reloaded: null, storageProblem: 'denied' };
  }
}

/** Saves the opening state and every change after it. Each problem is told once. */
export function keepSaved(signal: AbortSignal): void {
  const told = new Set(
    store.getState().notices.flatMap((notice) => ('problem' in notice ? [notice.problem] : [])),
  );
  let lastWritten: string | null = null;

  function tell(problem: StorageProblem): void {
    if (!told.has(problem)) act(notify, { kind: 'storage', problem });
    told.add(problem);
  }

  function save(state: State): void {
    try {
      // Another tab, perhaps of a newer version, may have written since this one did.
      const stored = localStorage.getItem(STORAGE_KEY);
      const theirs = stored === lastWritten ? NOTHING_SAVED : readSaved(stored);
      if (theirs.problem === 'newer') return tell('newer');
      const text = writeSaved({ ...savedOf(state), bests: mergeBests(state.bests, theirs.bests) });
      // A stale copy must not outlive a failed write, or a reload would trust it over the address.
      sessionStorage.removeItem(STORAGE_KEY);
      localStorage.setItem(STORAGE_KEY, text);
      sessionStorage.setItem(STORAGE_KEY, text);
      lastWritten = text;
      act(learnBests, theirs.bests);
    } catch (error) {
      tell(
        error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'denied',
      );
    }
  }

  save(store.getState());
  writeOnChange(
    (state) => {
      const { run, mode, discarded } = ownSitting(state);
      return [run, mode, discarded, state.settings, state.bests];
    },
    save,
    signal,
  );
  window.addEventListener(
    'storage',
    ({ key, newValue }) => {
      if (key === STORAGE_KEY) act(learnBests, readSaved(newValue).bests);
    },
    { signal },
  );
}
