import { weakMapMemoize } from 'reselect';
import { regroup, type Counting } from '../core/counting';
import type { Move } from '../core/move';
import { highestRingOn, type Position } from '../core/position';
import type { Call } from '../core/solver';
import { callAt, stepAt, stepsOf, type Step } from '../core/stride';
import { countMade, cursorAfter } from './list';
import type { Route } from './route';
import { positionOf, type Run } from './run';

/** A step of a run, as its person is told it. */
export interface Instruction {
  /** Null for one move. */
  readonly call: Call | null;
  /** In the present counting. */
  readonly moves: readonly Move[];
  readonly first: Move;
  readonly after: Position;
  /** The run's cursor once the step is made. */
  readonly end: number;
}

function instructionOf({ plan, detour }: Route, step: Step, counting: Counting): Instruction[] {
  const { moves } = regroup(plan.moves.slice(step.begin, step.end), counting);
  const [first, last] = [moves[0], moves.at(-1)];
  if (!first || !last) return [];
  return [{ call: step.call, moves, first, after: last.after, end: detour.length + step.end }];
}

/** Null at the finish. The same run always gives the very same step. */
export const nextStep = weakMapMemoize(
  ({ route, cursor }: Run, stride: number, counting: Counting): Instruction | null => {
    const step = stepAt(route.plan, cursor - route.detour.length, stride, counting);
    return instructionOf(route, step, counting)[0] ?? null;
  },
);

/** The steps of the route's shortest way. */
export function allSteps(route: Route, stride: number, counting: Counting): Instruction[] {
  return stepsOf(route.plan, stride, counting).flatMap((step) =>
    instructionOf(route, step, counting),
  );
}

/** The cursor before the largest call that ends here, or else one move back. */
export function cursorBefore(run: Run, stride: number, counting: Counting): number {
  const { plan, detour } = run.route;
  const call = callAt(plan, 'end', run.cursor - detour.length, stride, counting);
  return call
    ? detour.length + call.begin
    : cursorAfter(run, counting, countMade(run, counting) - 1);
}

/** The biggest ring that has still to move, or 0 at the goal. Those behind it never move again. */
export function ringAimedAt(run: Run): number {
  return highestRingOn(positionOf(run) ^ run.route.goal);
}
