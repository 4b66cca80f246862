import { expect, test } from 'vitest';
import { callTree, stackAt } from '../../src/core/callTree';
import { plan } from '../../src/core/plan';
import { fromDigits } from '../../src/core/position';
import { digits, everyPosition, recurse, upTo } from '../referee';

const nameOf = ({ call }) => `${call.procedure}(${call.rings})`;

test.each(upTo(9))('a full run of %i rings shows the whole stack at every move', (rings) => {
  const on = 2 ** rings - 1;
  for (const [procedure, from, to] of [
    ['clean', on, 0],
    ['fill', 0, on],
  ] as const) {
    const tree = callTree(plan(rings, from, to));
    [...recurse(procedure, rings)].forEach(({ stack }, index) => {
      expect(stackAt(tree, index).map(nameOf)).toEqual(stack);
    });
  }
});

test('the tree gives every move the calls that make it, and each keeps its promise or meets the goal', () => {
  const faults = [];
  for (const from of everyPosition(6)) {
    for (const to of everyPosition(6)) {
      const way = plan(6, fromDigits(from), fromDigits(to));
      const tree = callTree(way);
      const nested = way.moves.every(({ call }, index) => {
        const stack = stackAt(tree, index);
        const follows = (placed, at) =>
          !stack[at - 1]?.call || placed.call.parent === stack[at - 1].call;
        return (
          stack.at(-1).call === call &&
          stack.every((placed, at) => placed.depth === at && follows(placed, at))
        );
      });
      const honest = tree.every(({ call, end }) => {
        const position = digits(6, way.moves[end - 1].after);
        const reached = position.endsWith(
          (call.procedure === 'fill' ? '1' : '0').repeat(call.rings),
        );
        return reached || position === to;
      });
      if (!nested || !honest) faults.push(`${from} to ${to}`);
    }
  }
  expect(faults).toEqual([]);
});
