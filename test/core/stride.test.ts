import { expect, test } from 'vitest';
import { regroup } from '../../src/core/counting';
import { plan } from '../../src/core/plan';
import { linesOf } from '../../src/core/solver';
import { callAt, stepsOf } from '../../src/core/stride';
import { everyPosition, flip, neighbours, recurse, search, upTo } from '../referee';

/** The rings to move from a position to the goal, by following a search. */
function wayOf(start, away) {
  const rings = [];
  for (let at = start; away.get(at) > 0;) {
    const next = neighbours(at).find((other) => away.get(other) < away.get(at));
    rings.push(upTo(at.length).find((ring) => flip(at, ring) === next));
    at = next;
  }
  return rings.join('');
}

/** Every call of the independent recursion on the way along the whole line, by its moves. */
function callsAlong(rings, outward) {
  const calls = [];
  let index = 0;
  function walk(procedure, n) {
    const call = { name: `${procedure}(${n})`, n, begin: index };
    calls.push(call);
    const body =
      procedure === 'fill'
        ? [['fill', n - 1], ['clean', n - 2], [], ['fill', n - 2]]
        : [['clean', n - 2], [], ['fill', n - 2], ['clean', n - 1]];
    if (n <= 2) index += n;
    else {
      for (const [inner, size] of body) {
        if (inner) walk(inner, size);
        else index++;
      }
    }
    call.end = index;
  }
  const [first, second] = outward ? [rings, rings - 1] : [rings - 1, rings];
  if (first) walk('fill', first);
  if (second) walk('clean', second);
  return calls;
}

const nameOf = ({ call }) => (call ? `${call.procedure}(${call.rings})` : 'move');

test.each(upTo(6))(
  'from every start of %i rings to every goal, the steps are the largest calls, and join into the plan',
  (rings) => {
    const rank = search('0'.repeat(rings));
    const lines = [false, true].map((outward) => callsAlong(rings, outward));
    for (const goal of everyPosition(rings)) {
      const away = search(goal);
      for (const start of everyPosition(rings)) {
        const way = plan(rings, parseInt(start, 2), parseInt(goal, 2));
        const outward = rank.get(goal) > rank.get(start);
        const from = outward ? rank.get(start) : 2 ** rings - 1 - rank.get(start);
        const moves = wayOf(start, away);
        for (const [counting, least] of [
          ['single', 1],
          ['paired', 2],
        ] as const) {
          for (const stride of upTo(rings)) {
            const steps = stepsOf(way, stride, counting);
            const parts = steps.map(({ begin, end }) => way.moves.slice(begin, end));
            const largest = steps.map(
              ({ begin }) =>
                lines[Number(outward)].find(
                  (call) =>
                    call.begin === from + begin &&
                    call.end <= from + moves.length &&
                    call.n > least &&
                    call.n <= stride,
                )?.name ?? 'move',
            );
            const counts = parts.map((part) => regroup(part, counting).moves.length);
            const found = [
              parts
                .flat()
                .map(({ ring }) => ring)
                .join(''),
              steps.map(nameOf).join(),
              counts.reduce((sum, count) => sum + count, 0),
              steps.every(({ call }, at) => call || counts[at] === 1),
            ].join(' ');
            const wanted = [
              moves,
              largest.join(),
              regroup(way.moves, counting).moves.length,
              true,
            ].join(' ');
            if (found !== wanted)
              expect(found, `${start} ${goal} ${stride} ${counting}`).toBe(wanted);
          }
        }
      }
    }
    expect(lines[0].at(-1).end).toBe(2 ** rings - 1);
  },
);

test('from every start of nine rings, the steps of every stride join into the way to all off', () => {
  const away = search('0'.repeat(9));
  for (const start of everyPosition(9)) {
    const way = plan(9, parseInt(start, 2), 0);
    const stride = 1 + (parseInt(start, 2) % 8);
    const joined = stepsOf(way, stride, 'single').flatMap(({ begin, end }) =>
      way.moves.slice(begin, end),
    );
    expect(joined.map(({ ring }) => ring).join('')).toBe(wayOf(start, away));
  }
});

test('nine rings come off in 341 steps of one move, down to the four lines of clean(9)', () => {
  const way = plan(9, 511, 0);
  const counts = upTo(8).map((stride) => stepsOf(way, stride, 'single').length);
  expect(counts).toEqual([341, 256, 127, 64, 31, 16, 7, 4]);
  expect(stepsOf(way, 8, 'single').map(nameOf)).toEqual([
    'clean(7)',
    'move',
    'fill(7)',
    'clean(8)',
  ]);
});

test.each(upTo(8))('at stride %i, going back from each step’s end gives that step', (stride) => {
  const way = plan(9, 511, 0);
  for (const step of stepsOf(way, stride, 'single')) {
    expect(callAt(way, 'end', step.end, stride, 'single')?.call ?? null).toBe(step.call);
  }
});

test.each(['fill', 'clean'] as const)('the lines of %s(n) make its moves', (procedure) => {
  for (const rings of upTo(7)) {
    const moves = linesOf(rings, procedure === 'fill' ? 'on' : 'off').flatMap((line) =>
      line.isCall
        ? [...recurse(line.direction === 'on' ? 'fill' : 'clean', line.rings)].map(
            ({ ring }) => ring,
          )
        : line.rings,
    );
    expect(moves).toEqual([...recurse(procedure, rings)].map(({ ring }) => ring));
  }
});
