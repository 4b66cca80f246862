import type { Language } from '../store/language';
import { en, type Words } from './en';

/** English is always at hand. The others load when asked for, to keep the first screen light. */
export async function loadWords(language: Language): Promise<Words> {
  if (language === 'zh-Hans') return (await import('./zhHans')).zhHans;
  return language === 'zh-Hant' ? (await import('./zhHant')).zhHant : en;
}

/** Each in its own language, so that anyone can find theirs. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  'zh-Hans': '简体中文',
  'zh-Hant': '繁體中文',
};
