import type { Best } from '../run/bests';
import type { Draft } from '../run/draft';
import type { KeptRun, Mode } from '../run/kept';
import { DEFAULT_SETTINGS, type Settings } from './settings';

export const STORAGE_KEY = 'chinese-rings';

/** What Bring it back restores on each screen. */
export type Offers = Readonly<Record<Mode, KeptRun | null>>;

/** All that outlives a tab. */
export interface Saved {
  /** The one last moved comes first. */
  readonly runs: readonly KeptRun[];
  readonly offers: Offers;
  readonly draft: Draft | null;
  readonly settings: Settings;
  readonly bests: readonly Best[];
}

export const NOTHING_SAVED: Saved = {
  runs: [],
  offers: { watch: null, try: null, guide: null },
  draft: null,
  settings: DEFAULT_SETTINGS,
  bests: [],
};
