import { useEffect, useRef, type ReactNode } from 'react';
import { selectExercise } from '../../store/learn/learn';
import { CHAPTERS } from '../../store/learn/tasks';
import captions from '../caption/Caption.module.css';
import { classes } from '../format';
import { useSelect } from '../hooks';
import styles from './Learn.module.css';
import { useLearnWords } from './learnWords';

/** A task's words, under its chapter and its heading. */
export function LessonWords({ children }: { readonly children: ReactNode }): ReactNode {
  const { chapters, headings } = useLearnWords();
  const { task, place, rounds } = useSelect(selectExercise);
  const verdict = useSelect(({ learn }) => learn.verdict);
  const box = useRef<HTMLDivElement>(null);
  // Where large text makes the page scroll, the answer to a press must come into view.
  useEffect(() => {
    box.current?.scrollIntoView({ block: 'nearest' });
  }, [place, verdict]);
  const chapter = `${CHAPTERS.indexOf(task.chapter) + 1}/${CHAPTERS.length} · ${chapters[task.chapter]}`;
  return (
    <div
      ref={box}
      className={classes(captions.caption, styles.words)}
      data-task={task.name}
      data-testid="caption"
    >
      <p className={styles.chapter}>
        <span>{chapter}</span>
        {rounds > 1 &&
          Array.from({ length: rounds }, (_, round) => (
            <i key={round} data-won={round < place.round + place.made} />
          ))}
      </p>
      <h2 className={captions.headline} aria-live="polite">
        {headings[task.name]}
      </h2>
      {children}
    </div>
  );
}
