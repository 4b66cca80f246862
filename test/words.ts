// The page's words in each language, for tests that Vite does not build.

import { traditional } from '../src/build/chinesePlugin';
import { en } from '../src/i18n/en';
import { later as enLater } from '../src/i18n/en/later';
import { learn as enLearn } from '../src/i18n/en/learn';
import { zhHans } from '../src/i18n/zhHans';
import { later as zhLater } from '../src/i18n/zhHans/later';
import { learn as zhLearn } from '../src/i18n/zhHans/learn';

function converted(entry) {
  if (typeof entry === 'string') return traditional(entry);
  if (typeof entry === 'function') return (...args) => converted(entry(...args));
  if (Array.isArray(entry)) return entry.map(converted);
  return Object.fromEntries(Object.entries(entry).map(([name, it]) => [name, converted(it)]));
}

const simplified = { ...zhHans, ...zhLater, learn: zhLearn };

export const WORDS = {
  en: { ...en, ...enLater, learn: enLearn },
  'zh-Hans': simplified,
  'zh-Hant': converted(simplified),
};
