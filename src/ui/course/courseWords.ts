import { createContext, use } from 'react';

import type { CourseWords } from '../../i18n/en/course';

export const CourseWordsContext = createContext<CourseWords | null>(null);

export function useCourseWords(): CourseWords {
  const words = use(CourseWordsContext);
  if (!words) throw new Error('The course was rendered before its words');
  return words;
}
