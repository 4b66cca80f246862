import { ALL_OFF, fromDigits } from '../core/position';
import { routeOf } from '../run/route';
import { newRun } from '../run/run';
import { atRest } from './runs';
import { selectOwnScreen } from './selectors';
import type { State } from './state';

export type LessonTopic = 'parts' | 'firstRing' | 'rule' | 'trick' | 'yourTurn';

/** On the rule's page this ring is refused until ring 1 has come off. */
export const RULE_RING = 4;
export const RULE_START = '1101';

export const LESSON_PAGES: readonly { readonly topic: LessonTopic; readonly start: string }[] = [
  { topic: 'parts', start: '11111' },
  { topic: 'firstRing', start: '11111' },
  { topic: 'rule', start: RULE_START },
  { topic: 'trick', start: '1111' },
  { topic: 'yourTurn', start: '111' },
];

export function leaveLesson(state: State): State {
  return { ...atRest(state), screen: selectOwnScreen(state) };
}

export function turnLessonTo(state: State, page: number): State {
  const start = LESSON_PAGES[page]?.start;
  if (!start) return leaveLesson(state);
  const run = newRun(routeOf(start.length, fromDigits(start), ALL_OFF));
  return { ...atRest(state), screen: { is: 'lesson', page, run, from: selectOwnScreen(state) } };
}

export function turnLessonBy(state: State, pages: number): State {
  const { screen } = state;
  return screen.is === 'lesson' && screen.page + pages >= 0
    ? turnLessonTo(state, screen.page + pages)
    : state;
}

export function selectLessonTopic({ screen }: State): LessonTopic | null {
  return screen.is === 'lesson' ? (LESSON_PAGES[screen.page]?.topic ?? null) : null;
}
