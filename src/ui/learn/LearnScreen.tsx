import { ChevronLeft, Eye, Lightbulb, ListOrdered, SkipForward } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { goOn, selectExercise, showRingOne, skipTask } from '../../store/learn/learn';
import { TASKS } from '../../store/learn/tasks';
import { openMatch } from '../../store/navigation';
import { dispatch } from '../../store/store';
import { Announcer, heard } from '../caption/Announcer';
import { catchFocus } from '../focus';
import { useSelect, useWords } from '../hooks';
import { ActionButton } from '../keys/ActionButton';
import { Controls } from '../page/slots';
import { Button } from '../parts/Button';
import { DialogButton } from '../parts/DialogButton';
import { BrowserPrint } from '../print/Paper';
import { PrintButton } from '../print/PrintButton';
import { Chapters } from './Chapters';
import { lessonText, mistakeText, promptText } from './exerciseText';
import { useLearnWords } from './learnWords';
import { LessonWords } from './LessonWords';
import { PrintedCard } from './PrintedCard';
import { RecipeEditor, RecipeWords } from './Recipe';
import controls from '../parts/controls.module.css';
import styles from './Learn.module.css';

function ExerciseWords(): ReactNode {
  const words = useWords();
  const learn = useLearnWords();
  const lesson = useSelect((state) => lessonText(state, words, learn));
  const mistake = useSelect((state) => mistakeText(state, words, learn));
  const prompt = useSelect((state) => promptText(state, words, learn));
  return (
    <>
      <p aria-live="polite">{lesson}</p>
      <p className={styles.prompt}>
        {mistake && <span role="alert">{mistake}</span>} <b aria-live="polite">{prompt}</b>
      </p>
    </>
  );
}

function ExerciseButtons(): ReactNode {
  const { show } = useWords();
  const learn = useLearnWords();
  const { task, answer } = useSelect(selectExercise);
  const next = useRef<HTMLButtonElement>(null);
  const isWon = answer === undefined;
  useEffect(() => catchFocus(next.current), [task]);
  // The rings have nothing more to give, so the keyboard is brought to the way on.
  useEffect(() => {
    if (isWon) next.current?.focus({ preventScroll: true });
  }, [isWon]);
  return (
    <div className={controls.row}>
      {(task.name === 'ringOne' || task.name === 'loose') && (
        <Button icon={Eye} onClick={() => dispatch(showRingOne)}>
          {show.start}
        </Button>
      )}
      {task.name === 'end' && (
        <Button onClick={() => dispatch(openMatch)}>{learn.toMatching}</Button>
      )}
      <Button
        ref={next}
        variant="primary"
        className={controls.onward}
        idle={!isWon}
        data-once
        onClick={() => dispatch(goOn)}
      >
        {learn.next}
      </Button>
    </div>
  );
}

export default function LearnScreen(): ReactNode {
  const { keys } = useWords();
  const learn = useLearnWords();
  const { task } = useSelect(selectExercise);
  return (
    <>
      <LessonWords>{task.writes ? <RecipeWords /> : <ExerciseWords />}</LessonWords>
      <Controls>
        {task.writes ? <RecipeEditor /> : <ExerciseButtons />}
        <div className={controls.tools}>
          <Button
            variant="stacked"
            icon={ChevronLeft}
            idle={task === TASKS[0]}
            data-once
            onClick={() => dispatch(skipTask, -1)}
          >
            {keys.previous}
          </Button>
          <DialogButton variant="stacked" icon={ListOrdered} name={learn.pickChapter}>
            <Chapters present={task.chapter} />
          </DialogButton>
          {task.writes ? (
            <ActionButton action="giveAnswer" icon={Lightbulb} />
          ) : (
            <PrintButton variant="stacked" name={learn.print}>
              <PrintedCard />
            </PrintButton>
          )}
          <Button
            variant="stacked"
            icon={SkipForward}
            idle={task === TASKS.at(-1)}
            data-once
            onClick={() => dispatch(skipTask, 1)}
          >
            {learn.skip}
          </Button>
        </div>
      </Controls>
      <Announcer say={heard} />
      <BrowserPrint>
        <PrintedCard />
      </BrowserPrint>
    </>
  );
}
