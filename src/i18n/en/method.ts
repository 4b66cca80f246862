import type { Turn } from '../../core/method';
import { type Move } from '../../core/move';
import type { Direction } from '../../core/position';
import { movers } from './phrases';

export const method = {
  turns: 'Take turns: ring 1, then the other ring that can move, then ring 1 again.',
  otherRing:
    'To find the other ring, go from the tip to the first ring that is on. It is the next one along.',
  counting: {
    off: 'To take them off, count the rings that are on.',
    on: 'To put them on, find the off ring nearest the handle. Count it, and the rings that are on between it and the tip.',
  },
  parity: 'Odd: start with ring 1. Even: start with the other ring that can move.',
  /** The count for one position, whose counted rings have ticks. `end` is null for any other goal. */
  count({ counted: { length } }: Turn, end: Direction | null, next: Move): string {
    const counted = {
      off: `${length} ${length === 1 ? 'ring is' : 'rings are'} on. That`,
      on: `Count the highest off ring, and the lower rings that are on. ${length}`,
      other: `Count the highest ring unlike the goal, and lower ones that are on. ${length}`,
    }[end ?? 'other'];
    return `${counted} is ${length % 2 ? 'odd' : 'even'}, so move ${movers(next)}.`;
  },
};
