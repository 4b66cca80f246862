import { bestIn, mergeBests, type Best } from '../run/bests';
import { isSamePuzzle, isSameRun, keep, losesWork, type KeptRun } from '../run/kept';
import type { Saved } from './saved';

/** The fields in which `ours` differs from `base`. */
function changes<Fields extends object>(base: Fields, ours: Fields): Partial<Fields> {
  const changed: Partial<Fields> = {};
  for (const name in ours) if (ours[name] !== base[name]) changed[name] = ours[name];
  return changed;
}

function without<Item>(items: readonly Item[], others: readonly Item[]): Item[] {
  return items.filter((item) => !others.includes(item));
}

function mergedBests(base: Saved, ours: Saved, theirs: Saved): readonly Best[] {
  const cleared = without(base.bests, ours.bests);
  const standing = theirs.bests.filter((best) => {
    const gone = bestIn(cleared, best);
    return gone?.moves !== best.moves || gone.seconds !== best.seconds;
  });
  return mergeBests(standing, without(ours.bests, base.bests));
}

/**
 * Lays what this tab has changed since `base` over what other tabs have saved since then. Where
 * both moved the same run, this tab's leads and the other's is offered back.
 */
export function merge(base: Saved, ours: Saved, theirs: Saved): Saved {
  if (theirs === base) return ours;
  const isAmong = (runs: readonly KeptRun[], kept: KeptRun): boolean =>
    runs.some((other) => isSameRun(other, kept));
  const [added, removed] = [without(ours.runs, base.runs), without(base.runs, ours.runs)];
  const standing = theirs.runs.filter((kept) => !isAmong(removed, kept));
  const overtaken = standing.filter(
    (kept) =>
      !isAmong(base.runs, kept) &&
      added.some((own) => isSamePuzzle(own, kept) && losesWork(kept, own)),
  );
  return {
    runs: added.reduceRight<readonly KeptRun[]>(keep, standing),
    offers: {
      ...theirs.offers,
      ...changes(base.offers, ours.offers),
      ...Object.fromEntries(overtaken.toReversed().map((kept) => [kept.screen, kept])),
    },
    draft: ours.draft === base.draft ? theirs.draft : ours.draft,
    settings: { ...theirs.settings, ...changes(base.settings, ours.settings) },
    bests: mergedBests(base, ours, theirs),
  };
}
