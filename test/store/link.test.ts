import fc from 'fast-check';
import { expect, test } from 'vitest';
import { languageOf, preferredLanguage } from '../../src/store/language';
import { readLink } from '../../src/store/link';
import { addressQuery, savedOf, shareQuery } from '../../src/store/opening';
import { NOTHING_SAVED } from '../../src/store/saved';
import { arrive, now, press, where } from './driver';

test.each([
  ['', '111111111 0/341'],
  ['?from=timeline&rings=3', '111 0/5'],
  ['?RINGS=%EF%BC%93&Goal=ON', '000 0/5'],
  ['?start=off&rings=4', '0000 0/10'],
  ['?start=101101100&goal=off&step=12', '101111110 12/439'],
  ['?start=1+0+1%E2%80%8B', '101 0/6'],
  ['?goal=0101', '1111 0/4'],
  ['?start=9,7', '101000000 0/384'],
  ['?count=Paired&step=256', '000000000 256/256'],
  ['?start=on&goal=on&rings=2', '11 0/0'],
])('%s opens %s', (query, opened) => {
  arrive(query);
  expect([where(), now().notices]).toEqual([opened, []]);
});

test.each([
  ['?rings=10', { parameter: 'rings', value: '10' }],
  ['?rings=0x3', { parameter: 'rings' }],
  ['?rings=', { parameter: 'rings' }],
  ['?rings=3&step=6', { parameter: 'step', last: 5 }],
  ['?step=-1', { parameter: 'step', last: 341 }],
  ['?count=paired&step=257', { parameter: 'step', last: 256 }],
  ['?rings=4&start=101', { parameter: 'start', cause: { code: 'wrongLength' } }],
  ['?start=1011011001', { parameter: 'start', cause: { code: 'tooManyDigits' } }],
  ['?start=101&goal=10', { parameter: 'goal' }],
  ['?count=double&step=3', { parameter: 'count' }],
  ['?tab=code', { parameter: 'tab' }],
  ['?lang=fr', { parameter: 'lang' }],
])('%s opens the usual page and names the fault', (query, error) => {
  arrive(query);
  expect(where()).toBe('111111111 0/341');
  expect(now().notices).toMatchObject([{ kind: 'link', error }]);
});

test('the link gives the present position where a step cannot, and never the language', () => {
  arrive('?rings=4&count=paired&lang=zh&tab=why');
  press('2');
  expect(shareQuery(now())).toBe('?rings=4&start=1101&goal=off&count=paired&tab=why');
  press('1');
  expect(shareQuery(now())).toBe('?rings=4&count=paired&step=1&tab=why');
  expect(addressQuery(now())).toBe(`${shareQuery(now())}&lang=zh-Hans`);
});

test('a finished run links to its puzzle, whatever the detour', () => {
  arrive('?rings=3');
  press('1113121');
  expect(shareQuery(now())).toBe('?rings=3&step=5');
});

test('a bare address or the saved run’s own link opens it whole; any other link wins', () => {
  arrive('?rings=3');
  press('2');
  const saved = savedOf(now());
  for (const query of ['', '?tab=why&from=chat', '?start=101', shareQuery(now())]) {
    arrive(query, { saved });
    expect(where()).toBe('101 1/7');
  }
  arrive('?rings=3&step=1', { saved });
  expect(where()).toBe('110 1/5');
});

test('a reloaded tab trusts its own copy over a lagging address, if it has one', () => {
  arrive('?rings=3');
  press('13');
  arrive('?rings=3&step=1', { reloaded: savedOf(now()) });
  expect(where()).toBe('010 2/5');
  arrive('?rings=3&step=1', { reloaded: NOTHING_SAVED });
  expect(where()).toBe('110 1/5');
});

test('language tags map by script first, then region', () => {
  const tags = ['EN-gb', 'zh', 'zh_CN', 'zh-Hans-HK', 'zh-TW', 'zh-MO', 'zh-Hant-CN', 'eng'];
  expect(tags.map(languageOf).join()).toBe('en,zh-Hans,zh-Hans,zh-Hans,zh-Hant,zh-Hant,zh-Hant,');
  expect(preferredLanguage(['fr', 'zh-HK', 'en'])).toBe('zh-Hant');
  expect(preferredLanguage(['fr'])).toBe('en');
});

test('any address that names a run gives a run or a named error', () => {
  const value = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.stringMatching(/^[019]{0,11}$/),
    fc.constantFrom('on', 'off', 'paired', '__proto__', '%'),
  );
  const name = fc.constantFrom('rings', 'start', 'goal', 'step');
  const other = fc.oneof(name, fc.constantFrom('count', 'tab', 'lang'), fc.string());
  fc.assert(
    fc.property(fc.tuple(name, value), fc.array(fc.tuple(other, value)), (first, rest) => {
      const { run, errors } = readLink([first, ...rest].map((pair) => pair.join('=')).join('&'));
      expect(run !== null || errors.length > 0).toBe(true);
    }),
    { seed: 341, numRuns: 2000 },
  );
});
