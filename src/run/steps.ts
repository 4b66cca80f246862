import { weakMapMemoize } from 'reselect';
import { regroup, type Counting } from '../core/counting';
import type { Move } from '../core/move';
import { highestRingOn, type Position } from '../core/position';
import type { Call } from '../core/solver';
import {
  STRIDES,
  callAt,
  ringsInOneMove,
  stepAt,
  stepsOf,
  type StepBounds,
  type Stride,
} from '../core/stride';
import { countMade, cursorAfter } from './list';
import type { Route } from './route';
import { positionOf, type Run } from './run';

/** A step of a run, as its person is told it. */
export interface GuideStep {
  /** The call of fill or clean that the step is, or null if it is one move. */
  readonly call: Call | null;
  /** Its moves, in the run's counting. */
  readonly moves: readonly Move[];
  readonly first: Move;
  readonly after: Position;
  /** The run's cursor once the step is made. */
  readonly end: number;
}

function guideStepOf({ plan, detour }: Route, step: StepBounds, counting: Counting): GuideStep[] {
  const { moves } = regroup(plan.moves.slice(step.begin, step.end), counting);
  const first = moves[0];
  const last = moves.at(-1);
  if (!first || !last) return [];
  return [{ call: step.call, moves, first, after: last.after, end: detour.length + step.end }];
}

/** The strides to choose from. Paired counting leaves out 2, since a pair is one move already. */
export function stridesOf({ route, counting }: Run): Stride[] {
  const least = ringsInOneMove(counting);
  return STRIDES.filter((stride) => stride === 1 || (stride > least && stride <= route.rings));
}

/** The stride that is wanted, or the largest that the run can use. */
export function strideOf(run: Run, wanted = run.stride): Stride {
  return stridesOf(run).findLast((stride) => stride <= wanted) ?? 1;
}

/**
 * The guide's next step, or null at the finish. It is remembered, so that selectors can compare it.
 */
export const nextStep = weakMapMemoize((run: Run, stride: Stride): GuideStep | null => {
  const { route, cursor, counting } = run;
  const step = stepAt(route.plan, cursor, stride, counting);
  return guideStepOf(route, step, counting)[0] ?? null;
});

/** The steps of the route's shortest way. */
export function allSteps(route: Route, stride: number, counting: Counting): GuideStep[] {
  return stepsOf(route.plan, stride, counting).flatMap((step) =>
    guideStepOf(route, step, counting),
  );
}

/** The cursor before the largest call that ends here, or else one move back. */
export function cursorBefore(run: Run, stride: Stride): number {
  const call = callAt(run.route.plan, 'end', run.cursor, stride, run.counting);
  return call ? call.begin : cursorAfter(run, countMade(run) - 1);
}

/** The biggest ring that still has to move, or 0 at the goal. Higher rings never move again. */
export function ringAimedAt(run: Run): number {
  return highestRingOn(positionOf(run) ^ run.route.goal);
}
