import fc from 'fast-check';
import { JSDOM } from 'jsdom';
import { expect, test } from 'vitest';
import { firstPaintScript } from '../../src/build/firstPaintPlugin';

const script = await firstPaintScript((name) => `${name}.js`);

/** Runs the built script in a page whose storage holds this text. */
function paintWith(stored, query = '', key = 'chinese-rings/settings') {
  const { window } = new JSDOM('', {
    url: `http://127.0.0.1/${query}`,
    runScripts: 'outside-only',
  });
  if (stored !== null) window.localStorage.setItem(key, stored);
  window.eval(script);
  const { theme, firstToy } = window.document.documentElement.dataset;
  const dictionary = window.document.querySelector('link').getAttribute('href');
  window.close();
  return { theme, dictionary, toy: firstToy !== undefined };
}

test('it follows the saved theme and language, and shows its toy only on a first visit', () => {
  expect(paintWith(null)).toEqual({ theme: 'system', dictionary: 'en.js', toy: true });
  expect(paintWith('{"runs":[]}', '', 'chinese-rings').toy).toBe(false);
  expect(paintWith(null, '?moves=400').toy).toBe(false);
  const settings = { theme: 'dark', language: 'zh-Hant' };
  expect(paintWith(JSON.stringify(settings))).toEqual({
    theme: 'dark',
    dictionary: 'zhHant.js',
    toy: false,
  });
});

test('nothing in storage stops it', () => {
  // The last cannot even be turned into a string.
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom(null, { toString: null }));
  const shaped = (fields) => fc.oneof(junk, fc.record(fields, { requiredKeys: [] }));
  const saved = shaped({ theme: junk, language: junk });
  const stored = saved.map((value) => JSON.stringify(value));
  const examples = [['{"theme":{"toString":1}}'], ['{']];
  const property = fc.property(stored, (text) => {
    expect(paintWith(text).dictionary).toMatch(/\.js$/);
  });
  fc.assert(property, { seed: 1, examples });
});
