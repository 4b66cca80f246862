import { useLayoutEffect, type ComponentType, type ReactNode } from 'react';
import type { CourseWords } from '../../i18n/en/course';
import type { Language } from '../../saved/language';
import { enterCourse } from '../../store/courseWork';
import { dispatch } from '../../store/store';
import { useLanguage, useSelect } from '../hooks';
import { onDemand } from '../parts/onDemand';
import { CourseWordsContext } from './courseWords';
import { TaskScreen } from './TaskScreen';

function Course(): ReactNode {
  const place = useSelect(({ course }) => course.place);
  useLayoutEffect(() => {
    if (!place) dispatch(enterCourse, Math.random());
  }, [place]);
  return place && <TaskScreen place={place} />;
}

function inWords(fetchWords: () => Promise<{ readonly course: CourseWords }>): ComponentType {
  return onDemand(async () => {
    const { course } = await fetchWords();
    return {
      default: () => (
        <CourseWordsContext value={course}>
          <Course />
        </CourseWordsContext>
      ),
    };
  });
}

/** The course's words are not in the dictionaries, which every visit loads. */
const COURSES: Record<Language, ComponentType> = {
  en: inWords(() => import('../../i18n/en/course')),
  'zh-Hans': inWords(() => import('../../i18n/zhHans/course')),
  'zh-Hant': inWords(() => import('../../i18n/zhHans/course?traditional')),
};

export default function CourseScreen(): ReactNode {
  const Worded = COURSES[useLanguage()];
  return <Worded />;
}
