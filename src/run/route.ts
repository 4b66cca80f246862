import { distance } from '../core/gray';
import type { Move } from '../core/move';
import { plan, type Plan } from '../core/plan';
import type { Position } from '../core/position';

/**
 * A run's whole list of single moves: the detour, and then the solver's shortest way to the goal.
 * Right moves leave the route as it is, so playing never recomputes the list.
 */
export interface Route {
  readonly rings: number;
  readonly start: Position;
  readonly goal: Position;
  /** The moves made up to and including the last one that led away from the goal. */
  readonly detour: readonly Move[];
  readonly plan: Plan;
  readonly singles: readonly Move[];
  /** A game under review, whose detour can be gone back through and played again. */
  readonly isReplay?: true;
}

export function leadsAway(move: Move, goal: Position): boolean {
  return distance(move.after, goal) > distance(move.before, goal);
}

export function routeOf(
  rings: number,
  start: Position,
  goal: Position,
  made: readonly Move[] = [],
): Route {
  const detour = made.slice(0, made.findLastIndex((move) => leadsAway(move, goal)) + 1);
  const way = plan(rings, detour.at(-1)?.after ?? start, goal);
  return { rings, start, goal, detour, plan: way, singles: detour.concat(way.moves) };
}
