import type { Words } from '../../i18n/en';
import { explanations as en } from '../../i18n/en/explanations';
import { explanations as zhHans } from '../../i18n/zhHans/explanations';
import { explanations as zhHant } from '../../i18n/zhHans/explanations?traditional';
import { useLanguage, useWords } from '../hooks';

export type Explanations = Words & typeof en;

/** The dictionary, and the words of Why and Numbers, which load with those panels. */
export function useExplanations(): Explanations {
  return { ...useWords(), ...{ en, 'zh-Hans': zhHans, 'zh-Hant': zhHant }[useLanguage()] };
}
