import type { Turn } from '../../core/method';
import { type Move } from '../../core/move';
import type { Direction } from '../../core/position';
import { movers } from './phrases';

export const method = {
  turns: 'Take turns: ring 1, then the other ring that can move, then ring 1 again.',
  otherRing:
    'For the other, go from the tip to the first ring that is on. Its neighbour toward the handle can move.',
  counting: {
    off: 'To take them off, count the rings that are on.',
    on: 'To put them on, find the off ring nearest the handle. Count it, and the rings that are on between it and the tip.',
  },
  parity: 'Odd: start with ring 1. Even: start with the other ring that can move.',
  /** The count for one position, whose counted rings have ticks. `end` is null for any other goal. */
  count({ counted }: Turn, end: Direction | null, next: Move): string {
    const { length } = counted;
    const outcome = `${length % 2 ? 'odd' : 'even'}, so move ${movers(next)}.`;
    if (end === 'off')
      return `${length} ${length === 1 ? 'ring is' : 'rings are'} on. That is ${outcome}`;
    return `Count the ticks: ring ${counted[0]}, and those on from there to the tip. That is ${length}: ${outcome}`;
  },
};
