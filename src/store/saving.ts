// One tab's dealings with the storage that it shares with the others.

import { laterVersion, runsToKeep } from '../run/keeping';
import type { Run } from '../run/run';
import type { importEarlier } from '../saved/earlier';
import { EARLIER_KEYS, KEY_PREFIX } from '../saved/keys';
import {
  NOTHING_SAVED,
  fieldsIn,
  isRecordName,
  mergeSaved,
  readRecord,
  writeRecords,
  type Saved,
} from '../saved/records';
import { respeed } from './playback';
import { withNewId } from './runs';
import { SCREENS, type Screen } from './screens';
import { atRest, notify, type State, type StorageProblem } from './state';

export interface Saver {
  /** Whether earlier releases have saved anything that has not been imported. */
  readonly needsImport: () => boolean;
  /** What is stored as the tab opens. The importer is passed in, since few visits need its code. */
  readonly open: (importer?: typeof importEarlier) => Saved;
  /** Takes in what other tabs have saved. */
  readonly refresh: () => void;
  /** The same, and then writes each record that differs from what is stored. */
  readonly save: () => void;
}

interface Connection {
  /** It may throw, as `localStorage` does where it is denied. */
  readonly storage: () => Storage;
  readonly now: number;
  readonly getState: () => State;
  readonly dispatch: (transition: (state: State) => State) => void;
}

/** Notes the earlier releases' texts as they were last imported, and the runs that they gave. */
const IMPORTED_KEY = `${KEY_PREFIX}imported`;

/** Takes in records that other tabs have saved, and brings this tab's screens up to date with them. */
export function takeInNews(state: State, news: readonly Partial<Saved>[]): State {
  const merged = news.reduce<Saved>(mergeSaved, state);
  const latest = (ours: Run): Run =>
    laterVersion(ours, merged.runs.find(({ id }) => id === ours.id) ?? ours);
  let { runsBegun } = state;
  function caughtUp(screen: Screen): Screen {
    const ours = screen.run;
    const run = latest(ours);
    if (run === ours) return screen;
    if (SCREENS[screen.name].followsOtherTabs) return { ...screen, run };
    const [counted, own] = withNewId({ ...state, runsBegun }, ours.screen, ours);
    runsBegun = counted.runsBegun;
    return { ...screen, run: own };
  }
  const screen = caughtUp(state.screen);
  const behind = state.behind.map(caughtUp);
  const informed = {
    ...state,
    ...merged,
    runs: runsToKeep(merged.runs),
    screen,
    behind,
    offer: state.offer && latest(state.offer),
    runsBegun,
  };
  return screen.run.touched > state.screen.run.touched ? atRest(informed) : respeed(informed);
}

export function createSaver({ storage, now, getState, dispatch }: Connection): Saver {
  /** The text of each record, by name, as this tab last saw it in storage. */
  let stored = new Map<string, string>();
  let importNote: string | null = null;
  const problems = new Set<StorageProblem>();
  const told = new Set<StorageProblem>();

  function attempt<Value>(work: () => Value): Value | undefined {
    try {
      return work();
    } catch (error) {
      problems.add(
        error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'denied',
      );
      return undefined;
    }
  }

  /** The records that have changed since this tab last looked. */
  function readNews(): Partial<Saved>[] {
    const known = stored;
    stored = new Map();
    const news: Partial<Saved>[] = [];
    for (let index = 0; index < storage().length; index++) {
      const key = storage().key(index) ?? '';
      const name = key.slice(KEY_PREFIX.length);
      const text = key.startsWith(KEY_PREFIX) && isRecordName(name) && storage().getItem(key);
      if (!text) continue;
      stored.set(name, text);
      if (text === known.get(name)) continue;
      const record = readRecord(name, text);
      if (record.problem) problems.add(record.problem);
      news.push(record);
    }
    return news;
  }

  const earlierTexts = (): (string | null)[] => EARLIER_KEYS.map((key) => storage().getItem(key));
  const lastImport = (): Record<string, unknown> => fieldsIn(storage().getItem(IMPORTED_KEY));

  function needsImport(): boolean {
    return earlierTexts().some(Boolean) && earlierTexts().join() !== lastImport().text;
  }

  function open(importer?: typeof importEarlier): Saved {
    const found = readNews().reduce<Saved>(mergeSaved, NOTHING_SAVED);
    if (!importer) return found;
    const { saved, ids, isDamaged } = importer(found, earlierTexts(), lastImport().ids, now);
    if (isDamaged) problems.add('corrupt');
    importNote = JSON.stringify({ text: earlierTexts().join(), ids });
    return saved;
  }

  function write(): void {
    const records = writeRecords(getState());
    for (const name of stored.keys()) {
      if (records.has(name)) continue;
      storage().removeItem(KEY_PREFIX + name);
      stored.delete(name);
    }
    for (const [name, text] of records) {
      if (text !== stored.get(name)) storage().setItem(KEY_PREFIX + name, text);
      stored.set(name, text);
    }
    // Last, so that an import is tried again if storage filled up on the way.
    if (importNote) storage().setItem(IMPORTED_KEY, importNote);
    importNote = null;
  }

  function exchange(writes: boolean): void {
    const news = attempt(readNews);
    if (news?.length) dispatch((state) => takeInNews(state, news));
    if (news && writes && !problems.has('newer')) attempt(write);
    for (const problem of problems) {
      if (!told.has(problem)) dispatch((state) => notify(state, { kind: 'storage', problem }));
      told.add(problem);
    }
  }

  return {
    needsImport: () => attempt(needsImport) ?? false,
    open: (importer) => attempt(() => open(importer)) ?? NOTHING_SAVED,
    refresh: () => exchange(false),
    save: () => exchange(true),
  };
}
