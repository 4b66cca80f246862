import { rankOf } from '../core/gray';
import { fewestMoves, type Counting } from '../core/counting';
import type { Move } from '../core/move';
import { plan } from '../core/plan';
import { allRings, opposite, uniformity, type Direction, type Position } from '../core/position';
import { routeOf, type Route } from './route';

/** A hand move past this many single moves begins a new run, so that no run ever grows slow. */
export const MAX_RUN_MOVES = 10_000;

/** What the sender of a challenge scored. */
export interface Score {
  readonly moves: number;
  readonly seconds: number | null;
}

/**
 * It is `fresh` just after its timer has gone on, when a press is still meant for the step before.
 * It is `waiting` at a check, and `over` at the finish, which it has only to announce.
 */
export type HandsFree = 'going' | 'fresh' | 'paused' | 'waiting' | 'over';

export interface Run {
  readonly route: Route;
  /** The number of single moves made. Only in a replay is it inside the route's detour. */
  readonly cursor: number;
  /** The indexes of the single moves that a person made, in order. */
  readonly byHand: readonly number[];
  /** Whether the page gave or made any of the moves. Such a game earns no star. */
  readonly hinted: boolean;
  /** The single moves of each shortcut taken, from one index up to another. */
  readonly shortcuts: readonly (readonly [begin: number, end: number])[];
  readonly seconds: number;
  /** In a game that came as a challenge. */
  readonly rival?: Score;
  /** In the open guide. It is not saved. */
  readonly handsFree?: HandsFree;
}

export function newRun(route: Route): Run {
  return { route, cursor: 0, byHand: [], hinted: false, shortcuts: [], seconds: 0 };
}

/** From all on to all off, or from all off to all on. */
export function fullRun(rings: number, direction: Direction): Run {
  return newRun(routeOf(rings, allRings(rings, opposite(direction)), allRings(rings, direction)));
}

export function withHint(run: Run): Run {
  return { ...run, hinted: true };
}

/** Such a game sets no best. */
export function isHelped({ hinted, shortcuts }: Run): boolean {
  return hinted || shortcuts.length > 0;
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

export function isFull(run: Run): boolean {
  const { rings, start, goal } = run.route;
  return !hasEnteredStart(run) && start !== goal && uniformity(rings, goal) !== null;
}

export function directionOf({ route: { rings, start, goal } }: Run): Direction {
  return uniformity(rings, goal) ?? (rankOf(goal) > rankOf(start) ? 'on' : 'off');
}

/** The run with the shortest way ahead of it, whatever its list went on to do. */
export function rerouted(run: Run, goal = run.route.goal): Run {
  return { ...run, route: routeOf(run.route.rings, run.route.start, goal, movesMade(run)) };
}

/** Moves the cursor along the list. Wrong moves that it goes back past are forgotten. */
export function withCursor(run: Run, cursor: number): Run {
  if (cursor >= run.cursor) return { ...(cursor > run.cursor ? withHint(run) : run), cursor };
  const back = {
    ...run,
    cursor,
    byHand: run.byHand.filter((index) => index < cursor),
    shortcuts: run.shortcuts.filter(([, end]) => end <= cursor),
  };
  return cursor < run.route.detour.length && !run.route.isReplay ? rerouted(back) : back;
}

/** Makes legal single moves, one after another, as a person's own. */
export function withHandMoves(run: Run, moves: readonly Move[]): Run {
  const { route, cursor, byHand } = run;
  const { rings, start, goal, singles } = route;
  const keepsToList = moves.every(({ ring }, index) => ring === singles[cursor + index]?.ring);
  return {
    ...run,
    route: keepsToList ? route : routeOf(rings, start, goal, movesMade(run).concat(moves)),
    cursor: cursor + moves.length,
    byHand: byHand.concat(moves.map((_, index) => cursor + index)),
  };
}

/** Makes the shortest way to a position, as a person's own moves. */
export function walkedTo(run: Run, position: Position): Run {
  return withHandMoves(run, plan(run.route.rings, positionOf(run), position).moves);
}

/** Moves along the list to a cursor. The moves ahead become a person's own. */
export function followedTo(run: Run, cursor: number): Run {
  if (cursor < run.cursor) return withCursor(run, cursor);
  return withHandMoves(run, run.route.singles.slice(run.cursor, cursor));
}

export function restarted({ route: { rings, start, goal }, rival }: Run): Run {
  return { ...newRun(routeOf(rings, start, goal)), rival };
}

export function restartedHere(run: Run): Run {
  return newRun(routeOf(run.route.rings, positionOf(run), run.route.goal));
}

/** The fewest moves in which the run could have been made. */
export function fewestOf({ route: { rings, start, goal } }: Run, counting: Counting): number {
  return fewestMoves(rings, start, goal, counting);
}
