import { expect, test } from 'vitest';
import { regroup } from '../../src/core/counting';
import { logText, shortText } from '../../src/core/notation';
import { plan } from '../../src/core/plan';

const { moves } = plan(3, 0b111, 0);
const pairs = regroup(moves, 'paired').moves;

test('the log has one ring a line in either counting', () => {
  const log = `Start ---> [3, 2, 1]
Put OFF Ring<1> ---> [3, 2]
Put OFF Ring<3> ---> [2]
Put ON  Ring<1> ---> [2, 1]
Put OFF Ring<2> ---> [1]
Put OFF Ring<1> ---> []
Finish ---> []`;
  expect(logText(0b111, moves)).toBe(log);
  expect(logText(0b111, pairs)).toBe(log);
});

test('a pair going on is logged ring 1 first', () => {
  expect(logText(0, regroup(plan(2, 0, 0b11).moves, 'paired').moves)).toContain(
    'Put ON  Ring<1> ---> [1]\nPut ON  Ring<2> ---> [2, 1]',
  );
});

test('a run with no moves finishes where it starts', () => {
  expect(logText(0b101, [])).toBe('Start ---> [3, 1]\nFinish ---> [3, 1]');
});

test('the short form follows the counting', () => {
  expect(shortText(moves)).toBe('下1 下3 上1 下2 下1');
  expect(shortText(pairs)).toBe('下1 下3 上1 下1、2');
});
