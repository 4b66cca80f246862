import { callTree } from './callTree';
import { isPair, type Counting } from './counting';
import type { Plan } from './plan';
import type { Call } from './solver';

/** The most rings that one step may take off or put on. */
export const STRIDES = [1, 2, 3, 4, 5, 6, 7, 8] as const;
export type Stride = (typeof STRIDES)[number];

/** A whole call of fill or clean, or one move, whose `call` is null. */
export interface Step {
  readonly call: Call | null;
  /** Indexes into the plan's moves; `end` is one past the last. */
  readonly begin: number;
  readonly end: number;
}

/** A call of up to so many rings is a single move. */
export function ringsInOneMove(counting: Counting): 1 | 2 {
  return counting === 'paired' ? 2 : 1;
}

/** The calls that lie wholly in the plan and make a step of more than one move, largest first. */
function callsOf(plan: Plan, stride: number, counting: Counting): Step[] {
  return callTree(plan).filter(
    ({ call }) =>
      call &&
      call.begin >= plan.offset &&
      call.rings <= stride &&
      call.rings > ringsInOneMove(counting),
  );
}

/** The largest call within the stride that begins at a move of the plan, or else that move. */
export function stepAt(plan: Plan, begin: number, stride: number, counting: Counting): Step {
  const call = callsOf(plan, stride, counting).find((step) => step.begin === begin);
  const paired = counting === 'paired' && isPair(plan.moves[begin], plan.moves[begin + 1]);
  return call ?? { call: null, begin, end: begin + (paired ? 2 : 1) };
}

export function stepsOf(plan: Plan, stride: number, counting: Counting): Step[] {
  const steps: Step[] = [];
  for (let begin = 0; begin < plan.moves.length; begin = steps.at(-1)?.end ?? Infinity) {
    steps.push(stepAt(plan, begin, stride, counting));
  }
  return steps;
}

/** The largest call within the stride that ends just before a move, if there is one. */
export function callBefore(
  plan: Plan,
  index: number,
  stride: number,
  counting: Counting,
): Step | undefined {
  return callsOf(plan, stride, counting).find(({ end }) => end === index);
}
