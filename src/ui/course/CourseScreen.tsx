import { useLayoutEffect, type ComponentType, type ReactNode } from 'react';
import type { CourseWords } from '../../i18n/en/course';
import type { Language } from '../../saved/language';
import { answer, enterCourse, hintTask, turnPage, undoStep } from '../../store/courseWork';
import { dispatch } from '../../store/store';
import { useLanguage, useSelect } from '../hooks';
import { DIGITS, addActions, does } from '../keys/actions';
import { onDemand } from '../parts/onDemand';
import { CourseWordsContext } from './courseWords';
import { TaskScreen } from './TaskScreen';

// prettier-ignore
addActions([
  { on: ['learn'], keys: DIGITS, label: (w) => w.keys.ring, act: (key) => dispatch(answer, Number(key)), isRingPress: true },
  { on: ['learn'], keys: ['PageDown'], label: (w) => w.keys.next, act: does(turnPage, 1) },
  { on: ['learn'], keys: ['PageUp'], label: (w) => w.keys.previous, act: does(turnPage, -1) },
  { on: ['learn'], keys: ['ArrowLeft', 'Undo'], label: (w) => w.game.undo, act: does(undoStep) },
  { on: ['learn'], keys: ['H'], label: (w) => w.controls.hint, act: does(hintTask) },
]);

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
