// Which runs stay in storage.

import { RUN_SCREENS, hasEnteredStart, isFinished, type Run, type RunScreen } from './run';

/** On each screen. */
const MOST_UNFINISHED = 30;

/** Hand moves and an entered position are hard to make again, until the run is finished. */
export function holdsWork(run: Run): boolean {
  const wasEntered = run.screen !== 'game' && hasEnteredStart(run);
  return run.touched > 0 && !isFinished(run) && (run.byHand.length > 0 || wasEntered);
}

/** Whether one run takes the other's place: they share a screen and, in the game, a level. */
export function sharesPlace(a: Run, b: Run): boolean {
  return a.screen === b.screen && (a.screen !== 'game' || a.route.rings === b.route.rings);
}

/** Whether two runs are of one toy, on the way to one goal. */
export function sharesGoal({ route: a }: Run, { route: b }: Run): boolean {
  return a.rings === b.rings && a.goal === b.goal;
}

/** The latest unfinished run on a screen that began as a fresh one does. */
export function begunLike(runs: readonly Run[], screen: RunScreen, fresh: Run): Run | undefined {
  return runs.find(
    (run) =>
      run.screen === screen &&
      !isFinished(run) &&
      sharesGoal(run, fresh) &&
      [run.route.start, run.firstStart].includes(fresh.route.start) &&
      run.counting === fresh.counting &&
      JSON.stringify(run.rival) === JSON.stringify(fresh.rival),
  );
}

/** Of two versions of a run the later wins, and keeps the longer clock. */
export function laterVersion(ours: Run, theirs: Run): Run {
  const later = theirs.touched > ours.touched ? theirs : ours;
  const seconds = Math.max(ours.seconds, theirs.seconds);
  return seconds > later.seconds ? { ...later, seconds } : later;
}

export function latestOn(runs: readonly Run[], screen: RunScreen): Run | null {
  return runs.find((run) => run.screen === screen) ?? null;
}

/** Last touched first: the latest run of each screen and level, and recent work. */
export function runsToKeep(runs: readonly Run[]): Run[] {
  const all = runs.toSorted((a, b) => b.touched - a.touched);
  const work = RUN_SCREENS.flatMap((screen) =>
    all.filter((run) => run.screen === screen && holdsWork(run)).slice(0, MOST_UNFINISHED),
  );
  const isLatest = (run: Run): boolean => all.find((other) => sharesPlace(other, run)) === run;
  return all.filter((run) => isLatest(run) || work.includes(run));
}
