// Which runs stay in storage.

import { hasEnteredStart, isFinished, type Run, type RunScreen } from './run';

const MOST_UNFINISHED = 30;

/** Hand moves and an entered position are hard to make again, until the run is finished. */
export function holdsWork(run: Run): boolean {
  const wasEntered = run.screen !== 'game' && hasEnteredStart(run);
  return !isFinished(run) && (run.byHand.length > 0 || wasEntered);
}

/** Whether one run takes the other's place: they share a screen and, in the game, a level. */
export function sharesPlace(a: Run, b: Run): boolean {
  return a.screen === b.screen && (a.screen !== 'game' || a.route.rings === b.route.rings);
}

export function isSamePuzzle({ route: a }: Run, { route: b }: Run): boolean {
  return a.rings === b.rings && a.start === b.start && a.goal === b.goal;
}

export function latestOn(runs: readonly Run[], screen: RunScreen): Run | null {
  return runs.find((run) => run.screen === screen) ?? null;
}

/** Last touched first: the latest run of each screen and level, recent work, and the offer. */
export function runsToKeep(runs: readonly Run[], offer: Run | null): Run[] {
  const all = runs.toSorted((a, b) => b.touched - a.touched);
  const work = all.filter(holdsWork).slice(0, MOST_UNFINISHED);
  const isLatest = (run: Run): boolean => all.find((other) => sharesPlace(other, run)) === run;
  return all.filter((run) => isLatest(run) || work.includes(run) || run.id === offer?.id);
}
