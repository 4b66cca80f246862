import { course as en, type CourseWords } from '../../i18n/en/course';
import { course as zhHans } from '../../i18n/zhHans/course';
import { course as zhHant } from '../../i18n/zhHans/course?traditional';
import { useLanguage } from '../hooks';

/** They come with Learn's code, and are not in the dictionaries, which every visit loads. */
export function useCourseWords(): CourseWords {
  return { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant }[useLanguage()];
}
