import { learn as en, type LearnWords } from '../../i18n/en/learn';
import { learn as zhHans } from '../../i18n/zhHans/learn';
// oxlint-disable-next-line import/no-duplicates -- The query makes it another module.
import { learn as zhHant } from '../../i18n/zhHans/learn?traditional';
import { useLanguage } from '../hooks';

/** They come with Learn's code, and are not in the dictionaries, which every visit loads. */
export function useLearnWords(): LearnWords {
  return { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant }[useLanguage()];
}
