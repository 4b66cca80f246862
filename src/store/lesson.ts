import { ALL_OFF, fromDigits } from '../core/position';
import { atRest } from './jump';
import { routeOf } from './route';
import { newRun } from './run';
import type { Lesson, Mode, State } from './state';

export type LessonTopic = 'parts' | 'firstRing' | 'rule' | 'trick' | 'yourTurn';

interface LessonPage {
  readonly topic: LessonTopic;
  readonly start: string;
  readonly mode: Mode;
}

export const LESSON_PAGES: readonly LessonPage[] = [
  { topic: 'parts', start: '11111', mode: 'watch' },
  { topic: 'firstRing', start: '11111', mode: 'watch' },
  { topic: 'rule', start: '1101', mode: 'watch' },
  { topic: 'trick', start: '1111', mode: 'watch' },
  { topic: 'yourTurn', start: '111', mode: 'try' },
];

/** The person's own run, which is what gets saved and linked even during the lesson. */
export function ownSitting({ lesson, run, mode, discarded }: State): Lesson['aside'] {
  return lesson?.aside ?? { run, mode, discarded };
}

export function turnLessonTo(state: State, page: number): State {
  const content = LESSON_PAGES[page];
  if (!content) return leaveLesson(state);
  return {
    ...atRest(state),
    run: newRun(routeOf(content.start.length, fromDigits(content.start), ALL_OFF)),
    mode: content.mode,
    lesson: { page, aside: ownSitting(state) },
    discarded: null,
    scrubbed: null,
    draft: null,
  };
}

export function leaveLesson(state: State): State {
  if (!state.lesson) return state;
  return { ...atRest(state), ...state.lesson.aside, lesson: null, scrubbed: null };
}

export function selectLessonTopic({ lesson }: State): LessonTopic | null {
  return (lesson && LESSON_PAGES[lesson.page]?.topic) ?? null;
}
