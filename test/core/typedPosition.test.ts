import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moveOfRing } from '../../src/core/move';
import { logText } from '../../src/core/notation';
import { ringsOn } from '../../src/core/position';
import { readPosition } from '../../src/core/typedPosition';
import { en } from '../../src/i18n/en';
import * as englishErrors from '../../src/i18n/en/errors';
import * as chineseErrors from '../../src/i18n/zhHans/errors';
import { zhHans } from '../../src/i18n/zhHans';
import { zhHans as zhHant } from '../../src/i18n/zhHans?traditional';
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
  '9.7.6.4.3',
  '9 + 7 + 6 + 4 + 3',
  '9环、7环、6环、4环和3环',
  'ring 9, ring 7, 6, 4, and 3',
  '9, 7-6, 4-3',
  '(101101100)₂',
  'Rings 9, 7, 6, 4 and 3 are on the bar.',
  '第9、7、6、4、3环在上',
  '第 9、7、6、4、3 环在柄上',
  '第 9、7、6、4、3 環在柄上',
  '第 9、7、6、4、3 环在框架上',
  '第 9、7、6、4、3 環在框架上',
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
  ['all rings on', '11111'],
  ['All rings off', '00000'],
  ['全部在柄上', '111'],
  ['全部在框架上', '111'],
  ['全部已解下', '000'],
  ['ring 3 on', '0100'],
  ['only ring 4', '1000'],
  ['只剩第9环', '100000000'],
  ['2..6', '000111110'],
  ['2……6', '000111110'],
  ['2。。。6', '000111110'],
  ['9…1', '111111111'],
  ['8到4', '011111000'],
  ['从第二环至第四环', '01110'],
  ['9, 3～6', '100111100'],
  ['1 2 ... 5', '11111'],
  ['1, 3..5', '11101'],
  ['9, 3..7', '101111100'],
  ['1, 3 to 9', '111111101'],
  ['2 to 4, 8', '010001110'],
  ['只剩9号环', '100000000'],
  ['只有8在剑上', '010000000'],
  ['only 9 is on', '100000000'],
  ['还剩第8环', '010000000'],
  ['一三五环在上', '000010101'],
  ['第一二环在上', '011'],
  ['9、8都在上面', '110000000'],
  ['1到5都在上面', '000011111'],
  ['135 on', '000010101'],
  ['all rings are on', '111111111'],
  ['9, 7 and 6 are still on', '101100000'],
  ['rings 2-3 on', '0110'],
  ['2-3', '0110'],
  ['from 2 to 3', '0110'],
  ['4环、2环', '1010'],
  ['只剩4环和2环', '1010'],
  ['4、2、', '1010'],
  ['1 to 3 are on', '0111'],
  ['from ring 2 to ring 4', '01110'],
  ['#4 #1', '1001'],
  ['["4", "1",]', '1001'],
  ['第1环第3环', '0101'],
  ['1號和3號環還在劍上', '0101'],
  ['只剩1、2、4环', '1011'],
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
  ['9, 3--6', 9, { code: 'range', text: '3-6' }],
  ['1 3 ... 9', 9, { code: 'pattern', text: '1 3…9' }],
  ['8、6……2', 9, { code: 'pattern', text: '8 6…2' }],
  ['[1,3..7]', 9, { code: 'pattern', text: '1 3…7' }],
  ['1..10', 3, { code: 'noSuchRing', ring: '10', rings: 3 }],
  ['1..5, 3', 9, { code: 'namedTwice', ring: 3 }],
  ['7 rings', 9, { code: 'ringCount', rings: 7 }],
  ['九连环', 5, { code: 'ringCount', rings: 9 }],
  ['5 個環', 9, { code: 'ringCount', rings: 5 }],
  ['-3', 9, { code: 'notAPosition', text: '-3' }],
  ['下1', 2, { code: 'notAPosition', text: '下1' }],
  ['<B>101</B>', 9, { code: 'notAPosition', text: '<B>101</B>' }],
  ['x'.repeat(200), 9, { code: 'notAPosition', text: `${'x'.repeat(23)}…` }],
  ['1'.repeat(201), 9, { code: 'tooLong', limit: 200 }],
])('refuses %j on %i rings', (text, rings, error) => {
  expect(readPosition(text, rings)).toEqual({ ok: false, error });
});

test.each([
  '5+',
  '5-',
  '5..',
  '..5',
  '1..3..5',
  '9, 7, …, 1',
  '1 2 3 off',
  '第 3 环已解下',
  'all but 3',
  'not 3',
  '3 and',
  '7 rings, 5 and 3',
  '2³',
  '上1',
  'Put ON  Ring<1>',
  'Start ---> [1] Finish ---> []',
  'from ring 5 on',
  'from 5, 7',
  'ring 5 onwards',
  'up to ring 5',
  '从第5环',
  '到第5环',
  '第5环以上',
  '前3环在上',
  '七环，5、3',
  '七环，5环在上',
  '九环，第5环在上',
  '九环 5号环',
  '9 ring 5',
  '9 (5, 3)',
  '3/9',
  'rings 7',
  '1-3..5',
  'ring 1 to ring 3 to ring 5',
  '1 to 9 except 5',
  '除了第5环都在上',
  'ring 3 is not on',
  '3 on, 5 off',
  '3 or 4',
  '3 of 9 on',
  `${'2'.repeat(199)}x`,
])('refuses %j, where dropping a part would give a position', (text) => {
  expect(readPosition(text, 9)).toMatchObject({ error: { code: 'notAPosition' } });
});

test.each([en, zhHans, zhHant])('reads every position as $title words it', (words) => {
  for (let rings = 1; rings <= 9; rings++) {
    for (let position = 0; position < 2 ** rings; position++) {
      const text = words.position(ringsOn(position), rings);
      expect(readPosition(text, rings), text).toEqual({ ok: true, value: position });
    }
  }
});

test('reads a line of the log as the position after it', () => {
  const moves = [moveOfRing(0b011, 1), moveOfRing(0b010, 3)];
  const lines = [...logText(0b011, moves).split('\n'), 'Put OFF Ring<1> —> []', 'Finish ---> [1]'];
  expect(lines.map((line) => readPosition(line, 3))).toEqual(
    [0b011, 0b010, 0b110, 0b110, 0b000, 0b001].map((value) => ({ ok: true, value })),
  );
});

test('any text gives a position of the toy or a named error', () => {
  const nearMiss = fc.string({ unit: fc.constantFrom(...'0101 ,-.~[]29上下b'.split(''), 'on') });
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

test.each([
  ...['8在杆上', '8在剑上', '8在劍上', '第八环在架上', '八号环还在框架上', '只剩第八環在桿上'].map(
    (text) => [text, 0b010000000],
  ),
  ...['全在下', '全部卸下', '都取下来了', '全部已解下', '全在剑下', 'all off the bar'].map(
    (text) => [text, 0],
  ),
  ...['全在上', '全部在杆上', '都套上了', '全部装上'].map((text) => [text, 0b111111111]),
])('reads %s in people’s own words', (text, position) => {
  expect(readPosition(text, 9)).toEqual({ ok: true, value: position });
});

test.each(['8在下', '8不在杆上', '第八环卸下', '全不在上', '8在杆下'])(
  'refuses %s, and does not take it for a ring that is on',
  (text) => {
    expect(readPosition(text, 9).ok).toBe(false);
  },
);

test.each([
  '3 rings are on',
  '3 rings on',
  'only 3 rings on',
  '3 rings on the bar',
  '3 are on',
  '1 ring is on',
  '只有3环在上面',
  '只剩3环',
  '还有两个环',
  '2-3 rings on',
  '2 to 3 are on',
  '只剩2-3环',
  '只剩三四环',
  '3 on',
  'only 3',
  '3 left',
  '3环在上',
  '9都在上面',
])('%s says how many rings are on, and is refused', (text) =>
  expect(readPosition(text, 9)).toEqual({ ok: false, error: { code: 'howMany', text } }),
);

test.each([
  ['97643.', 0b101101100],
  ['"97643"', 0b101101100],
  ['“9 7 6”。', 0b101100000],
  ['9 7 6！', 0b101100000],
  ['[ ]', 0],
  ['only ring 3 is on', 0b100],
  ['只剩第3环', 0b100],
])('%s is read', (text, value) => expect(readPosition(text, 9)).toEqual({ ok: true, value }));

const SENTENCES = [
  'only rings 9 , 7 and 1 to 3 are still on the bar',
  'from ring 2 to ring 4',
  'only 9 is on',
  '9 7 6',
  '135 on',
  '101 101 100',
  'all rings are on',
  'Finish ---> [ 3 , 1 ]',
  '只剩 第 9 、 7 环 在 框架 上',
  '一 三 五 环 都 在 上面',
  '只有 8 在 剑 上',
  '9 号 环',
  '全部 卸下',
];
const STRAYS = 'not off but except no or of up first last 不 没 除了 前 后 以 个 或 外 缺 < = *';

test('a stray word is never dropped, wherever it stands', () => {
  const stray = fc.oneof(
    fc.constantFrom(...STRAYS.split(' ')),
    fc.stringMatching(/^[a-z]{0,3}[jkpqxz][a-z]{0,3}$/),
  );
  for (const sentence of SENTENCES) {
    expect(readPosition(sentence, 9).ok, sentence).toBe(true);
    const words = sentence.split(' ');
    const property = fc.property(stray, fc.nat(words.length), (word, place) => {
      const text = words.toSpliced(place, 0, word).join(' ');
      expect(readPosition(text, 9).ok, text).toBe(false);
    });
    fc.assert(property, { seed: 341, numRuns: 1000 });
  }
});

test.each([
  ['English', englishErrors, 95],
  ['Chinese', chineseErrors, 45],
])('each message in %s fits a phone’s caption', (_, { positionError }, most) => {
  const text = 'x'.repeat(24);
  const details = { text, ring: text, rings: 9, limit: 200, digits: 1, digit: '2', place: 4 };
  const codes =
    'empty tooLong wrongLength tooManyDigits badDigit noSuchRing ringCount howMany namedTwice range pattern notAPosition';
  for (const code of codes.split(' ')) {
    expect(positionError({ ...details, code }).length, code).toBeLessThanOrEqual(most);
  }
});
