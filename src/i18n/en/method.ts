import type { Turn } from '../../core/method';
import { type Move } from '../../core/move';
import { NUMBERS, capital, movers } from './phrases';

export const method = {
  turns: 'Take turns: ring 1, then the other ring that can move, then ring 1 again.',
  otherRing:
    'For the other, go from the tip to the first ring that is on. Its neighbour toward the handle can move.',
  counting: {
    off: 'To take them off, count the rings that are on.',
    on: 'To put them on, find the off ring nearest the handle. Count it, and the rings that are on between it and the tip.',
  },
  parity: 'Odd: ring 1 starts. Even: the other ring starts.',
  ticks: ({ counted }: Turn): string =>
    `Count ring ${counted[0]}, and those on between it and the tip.`,
  /** The count for one position, whose counted rings have ticks. */
  count({ counted: { length } }: Turn, takesOff: boolean, next: Move): string {
    const counted = `${capital(NUMBERS[length] ?? '')} ${length === 1 ? 'ring is' : 'rings are'}`;
    return `${counted} ${takesOff ? 'on' : 'ticked'}: an ${length % 2 ? 'odd' : 'even'} number, so move ${movers(next)}.`;
  },
};
