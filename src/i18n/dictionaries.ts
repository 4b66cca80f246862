import type { Language } from '../store/language';
import { en, type Words } from './en';
import { zhHans } from './zhHans';
import { zhHant } from './zhHant';

export const DICTIONARIES: Record<Language, Words> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

/** Each in its own language, so that anyone can find theirs. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  'zh-Hans': '简体中文',
  'zh-Hant': '繁體中文',
};
