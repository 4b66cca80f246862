// The goals that Watch, the guide and Why name.

import type { Goal } from '../../core/goal';
import type { Move } from '../../core/move';
import type { Reason } from '../../core/reason';
import { NUMBERS, capital, span } from './phrases';

function task({ rings, direction, reason: { is } }: Goal): string {
  if (direction === 'off') return `clear ${span(rings)}`;
  return `put ${span(rings)} ${is === 'smaller' || is === 'restores' ? 'back' : 'on'}`;
}

function reason({ is, n }: Reason): string {
  return {
    frees: `so that ring ${n} can move`,
    smaller: `so that 1 to ${n - 1} are all on again`,
    rest: `since ring ${n} is done`,
    needs: `since ring ${n} needs ring ${n - 1} on`,
    restores: `so that 1 to ${n} are all on`,
    known: `so that 1 to ${n + 1} are all on`,
    goal: 'to reach the goal',
  }[is];
}

export const story = {
  heading(goal: Goal): string {
    if (goal.reason.is === 'goal') return capital(task(goal));
    return `${goal.isFirst ? 'First,' : 'Now'} ${task(goal)}`;
  },
  because: ({ reason: { is, n } }: Goal): string =>
    ({
      frees: `Ring ${n} can move only when ring ${n - 1} is on and ${span(n - 2)} ${n === 3 ? 'is' : 'are'} off.`,
      smaller: `That leaves the same puzzle, with ${NUMBERS[n - 1]} rings.`,
      rest: 'It is the same puzzle again, only smaller.',
      needs: `Ring ${n} can move only when ring ${n - 1} is on.`,
      restores: `Then rings 1 to ${n} are all on.`,
      known: 'From here, the shortest way to all off passes through all on.',
      goal: '',
    })[is],
  underMove(goal: Goal): string {
    const {
      rings,
      direction,
      reason: { is },
    } = goal;
    const why = is === 'goal' || is === 'restores' ? '' : `, ${reason(goal.reason)}`;
    // A line must not break within "1 to 7".
    return `Goal for now: get ${span(rings)} ${rings > 2 ? 'all ' : ''}${direction}${why}.`.replaceAll(
      '1 to ',
      '1\u00a0to\u00a0',
    );
  },
  bigRing: ({ ring, direction }: Move): string =>
    `Ring ${ring} ${direction === 'on' ? 'goes on' : 'comes off'}`,
  wayIsClear: 'The way is clear for this ring.',
  onTheWay: 'On the way to the goal',
};
