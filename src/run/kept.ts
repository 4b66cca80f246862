import { hasEnteredStart, isFinished, type Run } from './run';

/** The screens that have a run of their own. */
export const MODES = ['watch', 'try', 'guide'] as const;
export type Mode = (typeof MODES)[number];

export interface KeptRun {
  readonly screen: Mode;
  readonly run: Run;
}

/** Besides the latest run of each screen. */
const MOST_EARLIER_RUNS = 10;

/** A run is known by its screen, start and goal. */
export function isSamePuzzle(a: KeptRun, b: KeptRun): boolean {
  const [one, other] = [a.run.route, b.run.route];
  const sameEnds = one.start === other.start && one.goal === other.goal;
  return a.screen === b.screen && one.rings === other.rings && sameEnds;
}

function shareFirstMoves({ route: a }: Run, { route: b }: Run, count: number): boolean {
  if (a === b) return true;
  return a.singles.slice(0, count).every(({ ring }, index) => ring === b.singles[index]?.ring);
}

export function isSameRun(a: KeptRun, b: KeptRun): boolean {
  const { cursor } = a.run;
  return isSamePuzzle(a, b) && cursor === b.run.cursor && shareFirstMoves(a.run, b.run, cursor);
}

/** The moves up to and including the last that a person made. */
function workedMoves({ byHand }: Run): number {
  return (byHand.at(-1) ?? -1) + 1;
}

/** Whether all that a person put into `part` is in `whole` too. */
export function covers(whole: KeptRun, part: KeptRun): boolean {
  const worked = workedMoves(part.run);
  return (
    isSamePuzzle(whole, part) &&
    whole.run.cursor >= worked &&
    whole.run.byHand.length >= part.run.byHand.length &&
    shareFirstMoves(part.run, whole.run, worked)
  );
}

/** Hand moves and an entered position are hard to make again, until their person has finished. */
export function holdsWork({ screen, run }: KeptRun): boolean {
  if (isFinished(run) && workedMoves(run) === run.cursor) return false;
  if (screen === 'guide' || run.byHand.length > 0) return true;
  return screen === 'watch' && hasEnteredStart(run);
}

export function losesWork(left: KeptRun, next: KeptRun): boolean {
  return holdsWork(left) && !covers(next, left);
}

export function latestOn(runs: readonly KeptRun[], screen: Mode): KeptRun | undefined {
  return runs.find((kept) => kept.screen === screen);
}

/** Puts a run first in a list that is in the order of last use, and drops what nobody will miss. */
export function keep(runs: readonly KeptRun[], latest: KeptRun): readonly KeptRun[] {
  const all = [latest, ...runs.filter((kept) => !covers(latest, kept))];
  const isLatest = (kept: KeptRun): boolean => latestOn(all, kept.screen) === kept;
  const earlier = all.filter((kept) => !isLatest(kept) && holdsWork(kept));
  return all.filter((kept) => isLatest(kept) || earlier.slice(0, MOST_EARLIER_RUNS).includes(kept));
}
