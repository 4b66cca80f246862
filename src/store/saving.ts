import { readSaved, writeSaved } from '../saved/form';
import { merge } from '../saved/merge';
import { NOTHING_SAVED, STORAGE_KEY, type Saved } from '../saved/saved';
import { notify } from './notices';
import type { State, StorageProblem } from './state';
import { takeUp } from './takeUp';

type Shelf = () => Pick<Storage, 'getItem' | 'setItem'>;

/** One tab's dealings with the storage that it shares with the others. */
export interface Saver {
  /** What was stored as the tab opened. */
  readonly opened: Saved;
  /** Takes up what other tabs have saved, and writes nothing. */
  readonly refresh: (state: State) => State;
  /** The same, and writes what this tab has changed. */
  readonly save: (state: State) => State;
}

export function savedOf({ runs, offers, draft, settings, bests }: State): Saved {
  return { runs, offers, draft, settings, bests };
}

/** `shelf` may throw, as `localStorage` does where it is denied. Each problem is told once. */
export function createSaver(shelf: Shelf): Saver {
  const told = new Set<StorageProblem>();
  let text: string | null = null;
  let stored: Saved = NOTHING_SAVED;
  let problem: StorageProblem | null = null;

  function read(): void {
    const found = shelf().getItem(STORAGE_KEY);
    if (found === text) return;
    text = found;
    const reading = readSaved(found);
    problem = reading.problem;
    if (problem !== 'newer') stored = reading;
  }

  function attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      problem = error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'denied';
    }
  }

  function exchange(state: State, writes: boolean): State {
    const base = stored;
    attempt(read);
    const merged = merge(base, savedOf(state), stored);
    const next = stored === base ? state : takeUp(state, merged);
    if (writes && problem !== 'newer') {
      attempt(() => {
        const written = writeSaved(merged);
        shelf().setItem(STORAGE_KEY, written);
        [text, stored] = [written, merged];
      });
    }
    if (!problem || told.has(problem)) return next;
    told.add(problem);
    return notify(next, { kind: 'storage', problem });
  }

  attempt(read);
  return {
    opened: stored,
    refresh: (state) => exchange(state, false),
    save: (state) => exchange(state, true),
  };
}
