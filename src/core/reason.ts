import type { Plan } from './plan';
import { ALL_OFF } from './position';
import type { Call } from './solver';

/**
 * Why a call is made, where `n` is its caller's number of rings. It frees ring n, or ring n needs
 * it; it leaves the smaller puzzle, or is the rest of this one; it restores what was cleared; it
 * leads to the known start, all on; or it is simply on the way to the goal.
 */
export interface Reason {
  readonly is: 'frees' | 'smaller' | 'rest' | 'needs' | 'restores' | 'known' | 'goal';
  readonly n: number;
}

/** For each line of a procedure that makes a call, its reason. The other line moves ring n. */
const REASONS = {
  clean: ['frees', null, 'smaller', 'rest'],
  fill: ['needs', 'frees', null, 'restores'],
} as const;

/** Which of its caller's four lines makes a call, from 0. */
export function lineOf({ procedure, begin, end }: Call, caller: Call): number {
  if (begin === caller.begin) return 0;
  if (end === caller.end) return 3;
  return procedure === 'fill' ? 2 : 1;
}

/** A call's reason comes from its line in its caller, unless the goal comes before that is met. */
export function reasonOf({ moves, offset }: Plan, call: Call): Reason {
  const caller = call.parent;
  const stop = offset + moves.length;
  if (!caller) {
    // Some positions are further from all off than all on is, and their way passes through all on.
    const leadsOn = call.procedure === 'fill' && moves.at(-1)?.after === ALL_OFF;
    return { is: leadsOn ? 'known' : 'goal', n: call.rings };
  }
  const is = REASONS[caller.procedure][lineOf(call, caller)];
  const servesRing = is === 'frees' || is === 'needs';
  const isMet = servesRing ? moves.some((move) => move.call === caller) : caller.end <= stop;
  return { is: is && isMet ? is : 'goal', n: caller.rings };
}
