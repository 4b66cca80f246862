import { expect, test } from 'vitest';
import { plan } from '../../src/core/plan';
import { fromDigits } from '../../src/core/position';
import { purposeAt } from '../../src/core/purpose';
import { digits, everyPosition, recurse } from '../referee';

test.each([1, 2, 4, 22])(
  'lines chosen to last %i moves do, and each names a running call',
  (fewest) => {
    const way = plan(9, 511, 0);
    const stacks = [...recurse('clean', 9)].map(({ stack }) => stack);
    const lengths = new Map();
    stacks.forEach((stack, index) => {
      const purpose = purposeAt(way, index, fewest);
      lengths.set(purpose, (lengths.get(purpose) ?? 0) + 1);
      const { procedure, rings } = purpose.call;
      if (way.moves[index].ring !== purpose.serves)
        expect(stack).toContain(`${procedure}(${rings})`);
    });
    expect(lengths.size).toBeGreaterThan(3);
    // The last line stays up until the finish, however short.
    expect(Math.min(...[...lengths.values()].slice(0, -1))).toBeGreaterThanOrEqual(fewest);
  },
);

test('between any two positions, the rings named do go on or off, and the ring served moves next', () => {
  const faults = [];
  for (const from of everyPosition(5)) {
    for (const to of everyPosition(5)) {
      const way = plan(5, fromDigits(from), fromDigits(to));
      way.moves.forEach((_, index) => {
        const purpose = purposeAt(way, index, 2);
        if (!purpose) return;
        const { call, serves } = purpose;
        const ahead = way.moves.slice(index);
        const bigger = ahead.findIndex(({ ring }) => ring > call.rings);
        const until = bigger < 0 ? ahead : ahead.slice(0, bigger);
        const positions = [ahead[0].before, ...until.map(({ after }) => after)];
        const wanted = (call.procedure === 'fill' ? '1' : '0').repeat(call.rings);
        const reached = positions.some((at) => digits(5, at).endsWith(wanted));
        if (!reached || serves !== (ahead[bigger]?.ring ?? null))
          faults.push(`${from} ${to} ${index}`);
      });
    }
  }
  expect(faults).toEqual([]);
});

test('a line names all the rings that must change for the ring that it serves', () => {
  const way = plan(9, 511, 0);
  for (const index of way.moves.keys()) {
    const { call, serves } = purposeAt(way, index, 1);
    if (serves) expect(serves - call.rings).toBe(call.procedure === 'clean' ? 2 : 1);
  }
});
