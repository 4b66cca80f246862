import type { Turn } from '../../core/method';

export const method = {
  turns: 'Take turns: ring 1, then the ring behind, then ring 1 again.',
  counting:
    'To find whose turn it is, count. Find the wrong ring nearest the handle. Count it, and each ring in front of it that is on. Odd means ring 1; even means the ring behind.',
  behind: 'The ring behind is the one just after the first ring that is on, from the tip.',
  count: ({ wrong, counted: { length } }: Turn): string =>
    `Ring ${wrong} and those on in front make ${length}: ${length % 2 ? 'odd, so ring 1’s turn' : 'even, so the ring behind'}`,
  firstsTurn: 'Ring 1’s turn: it makes every other move',
  behindsTurn: (first: number): string =>
    `The ring behind’s turn: ${first + 1} is just behind ${first}`,
};
