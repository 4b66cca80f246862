import fc from 'fast-check';
import { expect, test } from 'vitest';
import { languageOf, preferredLanguage } from '../../src/saved/language';
import { readLink } from '../../src/saved/link';
import { confirmStep } from '../../src/store/guide/guide';
import { addressQuery, openScreen, shareQuery } from '../../src/store/navigation';
import { chooseCounting } from '../../src/store/preferences';
import { selectRun } from '../../src/store/selectors';
import { dispatch } from '../../src/store/store';
import { setRings } from '../../src/store/watch/watch';
import { arrive, goTo, now, position, press, where } from './driver';

test.each([
  ['', '111111111 0/341'],
  ['?from=timeline&rings=3', '111 0/5'],
  ['?RINGS=%EF%BC%93&Goal=ON', '000 0/5'],
  ['?rings=3&start=[ ]', '000 0/5'],
  ['?start=off&rings=4', '0000 0/10'],
  ['?start=101101100&goal=off&step=12', '101111110 12/439'],
  ['?start=1+0+1%E2%80%8B', '101 0/6'],
  ['?goal=0101', '1111 0/4'],
  ['?start=9,7', '101000000 0/384'],
  ['?count=Paired&step=256', '000000000 256/256'],
  ['?rings=4&amp;start=0110&amp;amp;step=1', '0010 1/4'],
  ['?rings=4&amp%3Bstep=1', '1101 1/10'],
  ['?start=97643&step=20&MODE=Guide', '101110010 20/439'],
  ['?start=on&goal=on&rings=2', '11 0/0'],
])('%s opens %s', (query, opened) => {
  arrive(query);
  expect([where(), now().notices]).toEqual([opened, []]);
});

test.each([
  ['?rings=10', { parameter: 'rings', value: '10' }],
  ['?rings=0x3', { parameter: 'rings' }],
  ['?rings=', { parameter: 'rings' }],
  ['?rings=3&step=6', { parameter: 'step', most: 5 }],
  ['?step=-1', { parameter: 'step', most: 341 }],
  ['?count=paired&step=257', { parameter: 'step', most: 256 }],
  ['?rings=4&start=101', { parameter: 'start', cause: { code: 'wrongLength' } }],
  ['?start=1011011001', { parameter: 'start', cause: { code: 'tooManyDigits' } }],
  ['?start=101&goal=10', { parameter: 'goal' }],
  ['?count=double&step=3', { parameter: 'count' }],
  ['?mode=play', { parameter: 'mode', value: 'play' }],
  ['?tab=code', { parameter: 'tab' }],
  ['?mode=guide&stride=9&rings=9', { parameter: 'stride', least: 1, most: 8 }],
  ['?mode=try&moves=340', { parameter: 'moves', least: 341 }],
  ['?moves=341&seconds=1:05', { parameter: 'seconds' }],
  ['?lang=fr', { parameter: 'lang' }],
])('%s opens a working page and names the fault', (query, error) => {
  arrive(query);
  expect(where()).toContain(' 0/');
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

test('a bare address opens the saved run whole; in Watch any link wins, and offers it', () => {
  arrive('?rings=3');
  press('2');
  for (const query of ['', '?tab=why&from=chat']) {
    goTo(query);
    expect(where()).toBe('101 1/7');
  }
  goTo(shareQuery(now()));
  expect([where(), now().offer.cursor]).toEqual(['101 0/6', 1]);
  goTo('?rings=3&step=1');
  expect([where(), now().offer.cursor]).toEqual(['110 1/5', 1]);
});

test('a saved game or guide opens whole from the link that began it', () => {
  arrive('?rings=4&mode=try');
  press('131');
  goTo('?start=97643&mode=guide');
  for (let move = 0; move < 20; move++) dispatch(confirmStep);
  goTo('?rings=4&mode=try');
  expect([now().screen.name, where()]).toEqual(['game', '1011 3/16']);
  for (const query of ['?start=97643&mode=guide', '?mode=guide', '']) {
    goTo(query);
    expect([now().screen.name, where()]).toEqual(['guide', '101110010 20/439']);
  }
});

test('a won game’s link is a challenge with its score, which its address leaves out', () => {
  arrive('?rings=3&mode=try');
  press('1312');
  expect(shareQuery(now())).toBe('?rings=3&mode=try');
  press('1');
  expect(shareQuery(now())).toBe('?rings=3&mode=try&moves=5&seconds=0');
  goTo(shareQuery(now()));
  expect([selectRun(now()).rival, addressQuery(now())]).toEqual([
    { moves: 5, seconds: 0, helped: false },
    '?rings=3&mode=try',
  ]);
});

test('while matching, Share gives the rings entered, and the address opens them again', () => {
  arrive('?rings=4&step=3');
  dispatch(openScreen, 'match');
  press('41');
  expect(shareQuery(now())).toBe('?rings=4&start=1101&goal=off&mode=guide');
  goTo(addressQuery(now()));
  expect([now().screen.name, position()]).toEqual(['match', '1101']);
});

test('a link’s counting holds for its run, and leaves the saved counting alone', () => {
  arrive();
  dispatch(chooseCounting, 'paired');
  goTo('?rings=5&step=3');
  press('2');
  expect([where(), now().settings.counting]).toEqual(['11001 4/21', 'paired']);
  goTo();
  expect(where()).toBe('11001 4/21');
  dispatch(setRings, 4);
  expect(addressQuery(now())).toContain('count=paired');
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
  const other = fc.oneof(name, fc.constantFrom('mode', 'count', 'tab', 'lang'), fc.string());
  fc.assert(
    fc.property(fc.tuple(name, value), fc.array(fc.tuple(other, value)), (first, rest) => {
      const { run, errors } = readLink([first, ...rest].map((pair) => pair.join('=')).join('&'));
      expect(run !== null || errors.length > 0).toBe(true);
    }),
    { seed: 341, numRuns: 2000 },
  );
});
