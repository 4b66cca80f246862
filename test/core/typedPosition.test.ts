import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPosition } from '../../src/core/typedPosition';
import { digits } from '../referee';

test.each([
  '101101100',
  ' 101 101 100\r\n',
  '1,0,1,1,0,1,1,0,0',
  '101-101-100',
  '101_101_100',
  '0B101101100',
  '１０１１０１１００',
  '\ufeff101\u200b101\u00ad100\u200e',
  '101\u00a0101\u3000100',
  '“101101100”',
  '上下上上下上上下下',
  '●○● ●○● ●○○',
  'ON off on on off on on off off',
  '[9, 7, 6, 4, 3]',
  '【９，７，６，４，３】',
  '3 4 6 7 9',
  '9;7\t6/4|3',
  '9、7、6、4、3。',
  '9-7-6-4-3',
  '97643',
  '⑨⑦⑥④③',
  'Rings 9, 7, 6, 4 and 3',
  '第九、七、六、四、三环',
])('reads %j', (text) => {
  expect(readPosition(text, 9)).toEqual({ ok: true, value: 0b101101100 });
});

test.each([
  ['[ ]', '000000000'],
  ['Off', '000000000'],
  ['全部解下', '000000000'],
  ['ＯＮ', '111111111'],
  ['all on', '111111111'],
  ['1', '000000001'],
  ['9', '100000000'],
  ['321', '111'],
  ['1 1', '11'],
  ['1', '01'],
  ['0', '0'],
])('reads %j as %s', (text, position) => {
  const reading = readPosition(text, position.length);
  expect(reading.ok && digits(position.length, reading.value)).toBe(position);
});

test.each([
  ['', 9, { code: 'empty' }],
  [' \u200b', 9, { code: 'empty' }],
  ['10110', 9, { code: 'wrongLength', digits: 5, rings: 9 }],
  ['0', 9, { code: 'wrongLength', digits: 1, rings: 9 }],
  ['1011011001', 9, { code: 'tooManyDigits', digits: 10 }],
  ['101201100', 9, { code: 'badDigit', digit: '2', place: 4 }],
  ['101 201 100', 9, { code: 'badDigit', digit: '2', place: 4 }],
  ['[7, 2]', 5, { code: 'noSuchRing', ring: '7', rings: 5 }],
  ['9, 12', 9, { code: 'noSuchRing', ring: '12', rings: 9 }],
  ['9, 7, 7', 9, { code: 'namedTwice', ring: 7 }],
  ['1–5', 9, { code: 'range', text: '1-5' }],
  ['9, 3~6', 9, { code: 'range', text: '3-6' }],
  ['-3', 9, { code: 'notAPosition', text: '-3' }],
  ['下1', 2, { code: 'notAPosition', text: '下1' }],
  ['<B>101</B>', 9, { code: 'notAPosition', text: '<B>101</B>' }],
  ['x'.repeat(200), 9, { code: 'notAPosition', text: `${'x'.repeat(23)}…` }],
  ['1'.repeat(201), 9, { code: 'tooLong', limit: 200 }],
])('refuses %j on %i rings', (text, rings, error) => {
  expect(readPosition(text, rings)).toEqual({ ok: false, error });
});

test('any text gives a position of the toy or a named error', () => {
  const nearMiss = fc.string({ unit: fc.constantFrom(...'0101 ,-[]29上下b'.split(''), 'on') });
  const text = fc.oneof(fc.string({ unit: 'binary' }), nearMiss);
  fc.assert(
    fc.property(text, fc.integer({ min: 1, max: 9 }), (typed, rings) => {
      const reading = readPosition(typed, rings);
      expect(reading.ok ? digits(rings, reading.value) : reading.error.code).toMatch(
        reading.ok ? new RegExp(`^[01]{${rings}}$`) : /^[a-zA-Z]+$/,
      );
    }),
    { seed: 341, numRuns: 3000 },
  );
});
