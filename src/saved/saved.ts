import { bestIn, mergeBests, type Best } from '../run/bests';
import { merge, type SavedPlaces } from '../run/places';
import { NO_PROGRESS, union, type Progress } from './progress';
import { DEFAULT_SETTINGS, type Settings } from './settings';

/** All that outlives a tab. */
export interface Saved extends SavedPlaces {
  readonly settings: Settings;
  readonly progress: Progress;
  readonly bests: readonly Best[];
  /** Games with shortcuts, which earn stars and set no times. */
  readonly shortcutBests: readonly Best[];
}

export const NOTHING_SAVED: Saved = {
  runs: [],
  offers: { watch: null, game: null, guide: null },
  draft: null,
  settings: DEFAULT_SETTINGS,
  progress: NO_PROGRESS,
  bests: [],
  shortcutBests: [],
};

export function savedOf(whole: Saved): Saved {
  const { runs, offers, draft, settings, progress, bests, shortcutBests } = whole;
  return { runs, offers, draft, settings, progress, bests, shortcutBests };
}

function mergeFields<Fields extends object>(base: Fields, ours: Fields, theirs: Fields): Fields {
  const merged = { ...theirs };
  for (const name in ours) if (ours[name] !== base[name]) merged[name] = ours[name];
  return merged;
}

type Bests = readonly Best[];

function mergeResults(base: Bests, ours: Bests, theirs: Bests): Bests {
  const cleared = base.filter((best) => !ours.includes(best));
  const standing = theirs.filter((best) => {
    const gone = bestIn(cleared, best);
    return gone?.moves !== best.moves || gone.seconds !== best.seconds;
  });
  const added = ours.filter((best) => !base.includes(best));
  return mergeBests(standing, added);
}

/** Lays what this tab has changed since `base` over what other tabs have saved since then. */
export function mergeSaved(base: Saved, ours: Saved, theirs: Saved): Saved {
  return {
    ...merge(base, ours, theirs),
    settings: mergeFields(base.settings, ours.settings, theirs.settings),
    progress: {
      ...mergeFields(base.progress, ours.progress, theirs.progress),
      // What a person has earned only grows.
      earned: Math.max(ours.progress.earned, theirs.progress.earned),
      learned: union(theirs.progress.learned, ours.progress.learned),
      hintedWins: union(theirs.progress.hintedWins, ours.progress.hintedWins),
    },
    bests: mergeResults(base.bests, ours.bests, theirs.bests),
    shortcutBests: mergeResults(base.shortcutBests, ours.shortcutBests, theirs.shortcutBests),
  };
}
