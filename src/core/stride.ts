import { isPair, type Counting } from './counting';
import type { Plan } from './plan';
import type { Call } from './solver';

/** The most rings that one step may take off or put on. */
export const STRIDES = [1, 2, 3, 4, 5, 6, 7, 8] as const;
export type Stride = (typeof STRIDES)[number];

/** A whole call of fill or clean, or one move, whose `call` is null. */
export interface StepBounds {
  readonly call: Call | null;
  /** Indexes into the plan's moves; `end` is one past the last. */
  readonly begin: number;
  readonly end: number;
}

/** A call of up to so many rings is a single move. */
export function ringsInOneMove(counting: Counting): 1 | 2 {
  return counting === 'paired' ? 2 : 1;
}

/** The largest call within the stride that lies wholly in the plan, and begins or ends at an index. */
export function callAt(
  plan: Plan,
  edge: 'begin' | 'end',
  index: number,
  stride: number,
  counting: Counting,
): StepBounds | undefined {
  const { moves, trace, offset } = plan;
  const call = trace.calls
    .filter(
      (it) => it[edge] === offset + index && it.begin >= offset && it.end <= offset + moves.length,
    )
    .find(({ rings }) => rings <= stride && rings > ringsInOneMove(counting));
  return call && { call, begin: call.begin - offset, end: call.end - offset };
}

/** The largest call within the stride that begins at a move of the plan, or else that move. */
export function stepAt(plan: Plan, begin: number, stride: number, counting: Counting): StepBounds {
  const call = callAt(plan, 'begin', begin, stride, counting);
  const paired = counting === 'paired' && isPair(plan.moves[begin], plan.moves[begin + 1]);
  return call ?? { call: null, begin, end: begin + (paired ? 2 : 1) };
}

export function stepsOf(plan: Plan, stride: number, counting: Counting): StepBounds[] {
  const steps: StepBounds[] = [];
  for (let begin = 0; begin < plan.moves.length; begin = steps.at(-1)?.end ?? Infinity) {
    steps.push(stepAt(plan, begin, stride, counting));
  }
  return steps;
}
