import type { Language } from '../saved/language';
import type { Words } from './en';

/** Each loads when it is asked for, so that a visit pays for one. */
export const DICTIONARIES: Record<Language, () => Promise<Words>> = {
  en: async () => (await import('./en')).en,
  'zh-Hans': async () => (await import('./zhHans')).zhHans,
  'zh-Hant': async () => (await import('./zhHans?traditional')).zhHans,
};

/** Each in its own language, so that anyone can find theirs. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  'zh-Hans': '简体中文',
  'zh-Hant': '繁體中文',
};
