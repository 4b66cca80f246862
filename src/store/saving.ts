import { isSamePlace, type Place } from '../run/place';
import { readSaved, writeSaved, type Texts } from '../saved/form';
import { STORAGE_KEY, SUPPLEMENT_KEY } from '../saved/keys';
import { NOTHING_SAVED, mergeSaved, savedOf, type Saved } from '../saved/saved';
import { respeed } from './playback';
import { hear } from './runs';
import { selectCounting, selectRun } from './selectors';
import { atRest, notify, type State, type StorageProblem } from './state';

/** One tab's dealings with the storage that it shares with the others. */
export interface Saver {
  /** What was stored as the tab opened. */
  readonly opened: Saved;
  /** Takes in what other tabs have saved, and writes only what a crossing write has undone. */
  readonly refresh: () => void;
  /** The same, and writes what this tab has changed. */
  readonly save: () => void;
}

interface Tab {
  /** It may throw, as `localStorage` does where it is denied. */
  readonly storage: () => Pick<Storage, 'getItem' | 'setItem'>;
  /** In milliseconds. */
  readonly now: () => number;
  readonly getState: () => State;
  readonly dispatch: (transition: (state: State) => State) => void;
}

/** The motion in hand belongs to the run and the counting that it began in. */
function takeIn(state: State, base: Saved, theirs: Saved): State {
  const next = hear(state, mergeSaved(base, state, theirs));
  const changesToy =
    selectRun(next) !== selectRun(state) || selectCounting(next) !== selectCounting(state);
  return changesToy ? atRest(next) : respeed(next);
}

/** A write takes a moment to reach other tabs, so two that come this close may have crossed. */
const CROSSING_MS = 150;

/** Whether another tab has saved a run as it was before this tab's write moved it. */
function missed(theirs: Saved, before: Saved, written: Saved): boolean {
  const holds = ({ runs }: Saved, place: Place): boolean =>
    runs.some((it) => isSamePlace(it, place));
  return before.runs.some((place) => !holds(written, place) && holds(theirs, place));
}

/** Each problem is told once. */
export function createSaver({ storage, now, getState, dispatch }: Tab): Saver {
  const told = new Set<StorageProblem>();
  let texts: Texts = { form: null, supplement: null };
  let stored: Saved = NOTHING_SAVED;
  let problem: StorageProblem | null = null;
  /** This tab's last write: when it was, and what it was written over. */
  let last = { time: -Infinity, over: stored };

  function attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      problem = error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'denied';
    }
  }

  function read(): void {
    const [form = null, supplement = null] = [STORAGE_KEY, SUPPLEMENT_KEY].map((key) =>
      storage().getItem(key),
    );
    if (form === texts.form && supplement === texts.supplement) return;
    texts = { form, supplement };
    const reading = readSaved(texts);
    problem = reading.problem;
    if (problem !== 'newer') stored = reading;
  }

  function write(saved: Saved): void {
    const { form, supplement } = writeSaved(saved, texts.supplement);
    // The form last, so that another tab never takes in a run before what is added to it.
    storage().setItem(SUPPLEMENT_KEY, supplement);
    texts = { ...texts, supplement };
    storage().setItem(STORAGE_KEY, form);
    last = { time: now(), over: stored };
    [texts, stored] = [{ form, supplement }, saved];
  }

  function exchange(writes: boolean): void {
    const known = stored;
    attempt(read);
    const theirs = stored;
    const crossed = now() - last.time < CROSSING_MS && missed(theirs, last.over, known);
    const base = crossed ? last.over : known;
    if (theirs !== known) dispatch((state) => takeIn(state, base, theirs));
    // An older tab has dropped runs that this one still holds.
    const rescued = theirs !== known && getState().runs.length > theirs.runs.length;
    if ((writes || crossed || rescued) && problem !== 'newer')
      attempt(() => write(savedOf(getState())));
    const untold = problem;
    if (!untold || told.has(untold)) return;
    told.add(untold);
    dispatch((state) => notify(state, { kind: 'storage', problem: untold }));
  }

  attempt(read);
  return { opened: stored, refresh: () => exchange(false), save: () => exchange(true) };
}
