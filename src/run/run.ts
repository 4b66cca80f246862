import { fewestMoves, type Counting } from '../core/counting';
import { rankOf } from '../core/gray';
import type { Move } from '../core/move';
import { allRings, opposite, uniformity, type Direction, type Position } from '../core/position';
import type { Stride } from '../core/stride';
import { routeOf, type Route } from './route';

/** A hand move past this many single moves begins a new run, so that no run ever grows slow. */
export const MAX_RUN_MOVES = 10_000;

/** What the sender of a challenge scored. */
export interface Score {
  readonly moves: number;
  readonly seconds: number | null;
  readonly helped: boolean;
}

/** The screens that have a run of their own. */
export const RUN_SCREENS = ['watch', 'game', 'guide'] as const;
export type RunScreen = (typeof RUN_SCREENS)[number];

/** How a run's moves are counted, and how many of them make one step of the guide. */
export interface Measure {
  readonly counting: Counting;
  readonly stride: Stride;
}

/** One person's way through one puzzle. It holds all that is true of it, and is saved by itself. */
export interface Run extends Measure {
  /** Empty in a run that is never saved, such as a toy of Learn's. */
  readonly id: string;
  readonly screen: RunScreen;
  /** When a person last changed it, or 0 if nobody has. */
  readonly touched: number;
  readonly route: Route;
  /** The number of single moves made. Only in a replay is it inside the route's detour. */
  readonly cursor: number;
  /** The indexes of the single moves that a person made, in order. */
  readonly byHand: readonly number[];
  /** Whether the page gave or made any of the moves. Such a game earns no star. */
  readonly hinted: boolean;
  /** The single moves of each shortcut taken, from one index up to another. */
  readonly shortcuts: readonly (readonly [begin: number, end: number])[];
  /** It stays true when Undo takes the shortcut back. */
  readonly tookShortcut?: boolean;
  readonly seconds: number;
  /** Where a guide began, if I'm lost has since given it another start. */
  readonly firstStart?: Position;
  /** In a game that came as a challenge. */
  readonly rival?: Score;
}

const MOVE_BY_MOVE: Measure = { counting: 'single', stride: 1 };

export function newRun(route: Route, { counting, stride } = MOVE_BY_MOVE): Run {
  return {
    id: '',
    screen: 'watch',
    touched: 0,
    counting,
    stride,
    route,
    cursor: 0,
    byHand: [],
    hinted: false,
    shortcuts: [],
    seconds: 0,
  };
}

/** From all on to all off, or from all off to all on. */
export function fullRun(rings: number, direction: Direction, measure?: Measure): Run {
  const start = allRings(rings, opposite(direction));
  return newRun(routeOf(rings, start, allRings(rings, direction)), measure);
}

/** A game with hints or shortcuts sets no best, and cannot win a challenge. */
export function isHelped({ hinted, shortcuts, tookShortcut }: Run): boolean {
  return hinted || shortcuts.length > 0 || tookShortcut === true;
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

/** Keeps the moves that have been made, and replaces the rest with the shortest way to the goal. */
export function rerouted(run: Run, goal = run.route.goal): Run {
  return { ...run, route: routeOf(run.route.rings, run.route.start, goal, movesMade(run)) };
}

/** Moves the cursor along the list. Wrong moves that it goes back past are forgotten. */
export function withCursor(run: Run, cursor: number): Run {
  if (cursor >= run.cursor) return { ...run, cursor, hinted: run.hinted || cursor > run.cursor };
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

/** Moves along the list to a cursor. The moves ahead become a person's own. */
export function followedTo(run: Run, cursor: number): Run {
  if (cursor < run.cursor) return withCursor(run, cursor);
  return withHandMoves(run, run.route.singles.slice(run.cursor, cursor));
}

export function restarted(run: Run): Run {
  const { rings, start, goal } = run.route;
  return { ...newRun(routeOf(rings, start, goal), run), rival: run.rival };
}

export function restartedHere(run: Run): Run {
  return newRun(routeOf(run.route.rings, positionOf(run), run.route.goal), run);
}

/** The fewest moves in which the run could have been made. */
export function fewestOf({ route: { rings, start, goal }, counting }: Run): number {
  return fewestMoves(rings, start, goal, counting);
}
