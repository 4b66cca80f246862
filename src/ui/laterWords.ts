import type { Words } from '../i18n/en';
import { later as en } from '../i18n/en/later';
import { later as zhHans } from '../i18n/zhHans/later';
import { later as zhHant } from '../i18n/zhHans/later?traditional';
import { useLanguage, useWords } from './hooks';

export type AllWords = Words & typeof en;

/** The dictionary, and the words that load after the first screen. */
export function useAllWords(): AllWords {
  return { ...useWords(), ...{ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant }[useLanguage()] };
}
