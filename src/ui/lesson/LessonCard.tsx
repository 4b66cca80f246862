import { X } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { ringsOn } from '../../core/position';
import { hint, pressRing } from '../../store/hands';
import {
  LESSON_PAGES,
  leaveLesson,
  selectLessonTopic,
  turnLessonTo,
  type LessonTopic,
} from '../../store/lesson';
import { selectNext, selectSolved } from '../../store/selectors';
import { act } from '../../store/store';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import controls from '../parts/controls.module.css';
import styles from './LessonCard.module.css';

/** On the rule's page ring 4 is refused until ring 1 has come off. */
const RINGS_TO_TRY: Partial<Record<LessonTopic, readonly number[]>> = {
  firstRing: [1],
  rule: [4, 1],
};

/** Something to do on the toy, for each topic. */
function Exercise({ topic }: { readonly topic: LessonTopic }): ReactNode {
  const { lesson, controls: names } = useWords();
  const next = useSelect(selectNext);
  if (topic === 'yourTurn') {
    return (
      <Button idle={!next} onClick={() => act(hint)}>
        {names.hint}
      </Button>
    );
  }
  if (topic === 'trick') {
    return (
      <Button idle={!next} onClick={() => next && act(pressRing, next.ring)}>
        {next ? lesson.parity(ringsOn(next.before).length, next.ring) : lesson.noneLeft}
      </Button>
    );
  }
  return RINGS_TO_TRY[topic]?.map((ring) => (
    <Button key={ring} onClick={() => act(pressRing, ring)}>
      {lesson.tryRing(ring)}
    </Button>
  ));
}

export default function LessonCard(): ReactNode {
  const { lesson, help } = useWords();
  const page = useSelect((state) => state.lesson?.page ?? 0);
  const topic = useSelect(selectLessonTopic);
  const solved = useSelect(selectSolved);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (topic) heading.current?.focus({ preventScroll: true });
  }, [topic]);
  if (!topic) return null;
  return (
    <section className={styles.card} aria-label={help.lesson}>
      <div className={styles.heading}>
        <h2 ref={heading} tabIndex={-1}>
          {lesson[topic].title}
        </h2>
        <span className={controls.note}>{`${page + 1} / ${LESSON_PAGES.length}`}</span>
        <Button look="icon" icon={X} label={lesson.leave} onClick={() => act(leaveLesson)} />
      </div>
      <p>{topic === 'yourTurn' && solved ? lesson.wellDone : lesson[topic].text}</p>
      <div className={styles.exercise}>
        <Exercise topic={topic} />
      </div>
      <div className={styles.paging}>
        <Button idle={page === 0} onClick={() => act(turnLessonTo, page - 1)}>
          {lesson.previous}
        </Button>
        <Button look="primary" onClick={() => act(turnLessonTo, page + 1)}>
          {page === LESSON_PAGES.length - 1 ? lesson.finish : lesson.next}
        </Button>
      </div>
    </section>
  );
}
