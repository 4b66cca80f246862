import { describe, expect, test } from 'vitest';
import { fewestMoves, regroup } from '../../src/core/counting';
import { rankOf } from '../../src/core/gray';
import { plan } from '../../src/core/plan';
import { fromDigits } from '../../src/core/position';
import { refusalOf } from '../../src/core/rule';
import {
  digits,
  everyPosition,
  flip,
  isUp,
  mayMove,
  neighbours,
  recurse,
  search,
  upTo,
} from '../referee';

const way = (from, to) => plan(from.length, fromDigits(from), fromDigits(to)).moves;

const solve = (rings, goal) =>
  goal === 'on' ? plan(rings, 0, 2 ** rings - 1) : plan(rings, 2 ** rings - 1, 0);

function replay(start, moves) {
  let position = start;
  for (const { ring, direction, before, after } of moves) {
    const next = flip(position, ring);
    const told = `${digits(start.length, before)} ${direction} ${digits(start.length, after)}`;
    if (
      !mayMove(position, ring) ||
      told !== `${position} ${isUp(next, ring) ? 'on' : 'off'} ${next}`
    ) {
      throw new Error(`Ring ${ring} from ${position}: ${told}`);
    }
    position = next;
  }
  return position;
}

// OEIS A000975 and A051049.
const SINGLE = [1, 2, 5, 10, 21, 42, 85, 170, 341, 682, 1365, 2730, 5461, 10922, 21845, 43690];
const PAIRED = [1, 1, 4, 7, 16, 31, 64, 127, 256, 511, 1024, 2047, 4096, 8191, 16384, 32767];

describe('the full solution', () => {
  test.each(upTo(16))(
    'of %i rings is legal at every move, and of the published length',
    (rings) => {
      const [on, off] = ['1'.repeat(rings), '0'.repeat(rings)];
      expect(replay(on, solve(rings, 'off').moves)).toBe(off);
      expect(replay(off, solve(rings, 'on').moves)).toBe(on);
      for (const direction of ['on', 'off'] as const) {
        const { moves } = solve(rings, direction);
        expect(moves).toHaveLength(SINGLE[rings - 1]);
        expect(regroup(moves, 'paired').moves).toHaveLength(PAIRED[rings - 1]);
      }
    },
  );

  test.each(upTo(9))('of %i rings records the calls of an independent recursion', (rings) => {
    const stackOf = (call) =>
      call ? [...stackOf(call.parent), `${call.procedure}(${call.rings})`] : [];
    for (const [goal, procedure] of [
      ['on', 'fill'],
      ['off', 'clean'],
    ] as const) {
      const recorded = solve(rings, goal).moves.map(({ ring, direction, call }) => ({
        ring,
        direction,
        stack: stackOf(call),
      }));
      expect(recorded).toEqual([...recurse(procedure, rings)]);
    }
  });

  test.each([0, 17, -1, 2.5, NaN, Infinity])('refuses %s rings', (rings) => {
    expect(() => solve(rings, 'off')).toThrow(`whole number from 1 to 16: ${rings}`);
    expect(() => plan(rings, 0, 0)).toThrow(RangeError);
  });
});

describe('the shortest way', () => {
  test.each(upTo(7))('between all positions of %i rings is that of a search', (rings) => {
    const faults = [];
    for (const from of everyPosition(rings)) {
      const [single, paired] = [search(from), search(from, 'paired')];
      for (const to of everyPosition(rings)) {
        const moves = way(from, to);
        const pairs = regroup(moves, 'paired').moves;
        const right =
          replay(from, moves) === to &&
          moves.length === single.get(to) &&
          pairs.length === paired.get(to) &&
          pairs.every(({ before, after }) =>
            neighbours(digits(rings, before), 'paired').includes(digits(rings, after)),
          );
        if (!right) faults.push(`${from} to ${to}`);
      }
    }
    expect(faults).toEqual([]);
  });

  test('follows published sequences and distances', () => {
    const ringsOf = (from, to) =>
      way(from, to)
        .map(({ ring }) => ring)
        .join('');
    // J. Erickson, Algorithms, ch. 1.
    expect(ringsOf('11111', '00000')).toBe('131215121312141213121');
    // H. E. Dudeney, "The Tiring Irons".
    expect(way('11111111111111', '00001001010110')).toHaveLength(9999);
    // LeetCode 1611.
    expect(way('101001101', '000000000')).toHaveLength(393);
  });

  test('from the dead end is 511 moves, or 383 paired', () => {
    expect(fewestMoves(9, 0b100000000, 0, 'single')).toBe(511);
    expect(fewestMoves(9, 0b100000000, 0, 'paired')).toBe(383);
  });

  test('refuses a position that the toy cannot have', () => {
    expect(() => plan(3, 8, 0)).toThrow('Not a position of 3 rings: 8');
  });

  test('to all off is the position read as Gray code', () => {
    for (const [position, distance] of search('000000000')) {
      expect(rankOf(fromDigits(position))).toBe(distance);
    }
  });
});

describe('the rule', () => {
  test('agrees with the referee, and its remedy frees the ring', () => {
    for (const position of everyPosition(7)) {
      for (const ring of upTo(7)) {
        const refusal = refusalOf(fromDigits(position), ring);
        expect(refusal === null).toBe(mayMove(position, ring));
        const remedy = [refusal?.mustGoOn, ...(refusal?.mustComeOff ?? [])].filter(Boolean);
        expect(mayMove(remedy.reduce(flip, position), ring)).toBe(true);
      }
    }
  });

  test('is the same for putting on as for taking off', () => {
    const refusal = { ring: 4, mustGoOn: null, mustComeOff: [1] };
    expect(refusalOf(0b1101, 4)).toEqual(refusal);
    expect(refusalOf(0b0101, 4)).toEqual(refusal);
    expect(refusalOf(0b1011, 4)).toEqual({ ring: 4, mustGoOn: 3, mustComeOff: [2, 1] });
  });
});
