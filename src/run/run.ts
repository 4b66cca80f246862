import { rankOf } from '../core/gray';
import { fewestMoves, type Counting } from '../core/counting';
import type { Move } from '../core/move';
import { uniformity, type Direction, type Position } from '../core/position';
import { leadsAway, routeOf, type Route } from './route';

/** A hand move past this many single moves begins a new run, so that no run ever grows slow. */
export const MAX_RUN_MOVES = 10_000;

export interface Run {
  readonly route: Route;
  /** The number of single moves made. It is never inside the route's detour. */
  readonly cursor: number;
  /** The indexes of the single moves that a person made, in order. */
  readonly byHand: readonly number[];
  /** Whether a hint was taken, or the page made any of the moves. */
  readonly helped: boolean;
  readonly seconds: number;
}

export function newRun(route: Route): Run {
  return { route, cursor: 0, byHand: [], helped: false, seconds: 0 };
}

export function positionOf({ route, cursor }: Run): Position {
  return route.singles[cursor - 1]?.after ?? route.start;
}

export function movesMade({ route, cursor }: Run): readonly Move[] {
  return route.singles.slice(0, cursor);
}

export function isFinished({ route, cursor }: Run): boolean {
  return cursor === route.singles.length;
}

/** Whether the run began from some position other than all on or all off. */
export function hasEnteredStart({ route }: Run): boolean {
  return uniformity(route.rings, route.start) === null;
}

/** From all on to all off, or from all off to all on. */
export function isFull(run: Run): boolean {
  const { rings, start, goal } = run.route;
  return !hasEnteredStart(run) && start !== goal && uniformity(rings, goal) !== null;
}

export function directionOf({ route: { rings, start, goal } }: Run): Direction {
  return uniformity(rings, goal) ?? (rankOf(goal) > rankOf(start) ? 'on' : 'off');
}

/** Moves the cursor along the list. Wrong moves that it goes back past are forgotten. */
export function withCursor(run: Run, cursor: number): Run {
  if (cursor >= run.cursor) return { ...run, cursor, helped: run.helped || cursor > run.cursor };
  const { rings, start, goal, detour } = run.route;
  return {
    ...run,
    route:
      cursor < detour.length ? routeOf(rings, start, goal, detour.slice(0, cursor)) : run.route,
    cursor,
    byHand: run.byHand.filter((index) => index < cursor),
  };
}

export function withHandMove(run: Run, move: Move): Run {
  const { rings, start, goal } = run.route;
  return {
    ...run,
    route: leadsAway(move, goal)
      ? routeOf(rings, start, goal, movesMade(run).concat(move))
      : run.route,
    cursor: run.cursor + 1,
    byHand: run.byHand.concat(run.cursor),
  };
}

/** Makes the next moves of the list as a person's own, up to a cursor. */
export function followedTo(run: Run, cursor: number): Run {
  return run.route.singles.slice(run.cursor, cursor).reduce(withHandMove, run);
}

export function withGoal(run: Run, goal: Position): Run {
  return { ...run, route: routeOf(run.route.rings, run.route.start, goal, movesMade(run)) };
}

export function restarted({ route: { rings, start, goal } }: Run): Run {
  return newRun(routeOf(rings, start, goal));
}

export function restartedHere(run: Run): Run {
  return newRun(routeOf(run.route.rings, positionOf(run), run.route.goal));
}

/** The fewest moves in which the run could have been made. */
export function fewestOf({ route: { rings, start, goal } }: Run, counting: Counting): number {
  return fewestMoves(rings, start, goal, counting);
}
