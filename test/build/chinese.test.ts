import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { traditional } from '../../src/build/chinesePlugin';
import { DICTIONARIES } from '../../src/i18n/dictionaries';
import { later } from '../../src/i18n/zhHans/later?traditional';

test('the Traditional dictionary is as it was last reviewed', async () => {
  const files = Object.keys(import.meta.glob('/src/i18n/zhHans{,/**/*}.ts'));
  const phrases = files.flatMap((file) =>
    traditional(readFileSync(`.${file}`, 'utf8'))
      .split('\n')
      .flatMap((line) => /\p{sc=Han}.*[\p{sc=Han}。？！]|\p{sc=Han}/u.exec(line) ?? []),
  );
  expect(phrases.length).toBeGreaterThan(300);
  await expect(`${phrases.join('\n')}\n`).toMatchFileSnapshot('traditional.txt');
});

test.each([
  ['zh-Hans', '取下第 3 环', '手柄'],
  ['zh-Hant', '取下第 3 環', '握把'],
])(
  '%s keeps a number with its ring, in every file of the dictionary',
  async (tag, move, handle) => {
    const words = await DICTIONARIES[tag]();
    expect(words.move({ ring: 3, direction: 'off' })).toBe(move.replaceAll(' ', '\u00a0'));
    expect(words.toy.parts.handle).toBe(handle);
  },
);

test('the words that load later are converted too, with the phrases that they share', () => {
  expect(later.why.task({ rings: 3, direction: 'off' }, 'first')).toMatch(/^先取下第.1.到.3.環$/);
});
