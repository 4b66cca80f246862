import { ChevronLeft, ListOrdered, SkipForward } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Lesson } from '../../saved/progress';
import { CHAPTERS, TASKS, standingAt } from '../../store/courseTasks';
import { goOn, skip } from '../../store/courseWork';
import { dispatch } from '../../store/store';
import { Announcer, heard } from '../caption/Announcer';
import { Caption } from '../caption/Caption';
import { Notices } from '../caption/Notices';
import { catchFocus } from '../focus';
import { useSelect, useWords } from '../hooks';
import { Controls, Corner } from '../page/slots';
import { Button } from '../parts/Button';
import { DialogButton } from '../parts/DialogButton';
import { PrintButton } from '../print/PrintButton';
import controls from '../parts/controls.module.css';
import { BrowserPrint } from '../print/Paper';
import { Aid, type TaskProps } from './Aid';
import { Card } from './Card';
import { Chapters } from './Chapters';
import styles from './Course.module.css';
import { useCourseWords } from './courseWords';
import { Holding } from './Holding';
import { RecipeCaption, RecipeEditor } from './Recipe';
import { Recursion, RecursionCaption } from './Recursion';
import { sayingAt } from './saying';

function Sentences({ standing }: TaskProps): ReactNode {
  const verdict = useSelect(({ course }) => course.verdict);
  const [tell, ask] = sayingAt(standing, verdict, useWords(), useCourseWords());
  const question = <p className={styles.ask}>{ask}</p>;
  return (
    <Caption className={styles.sentences} question={question}>
      {/* Beside the words and not in their place, since a task cannot do without either sentence. */}
      <Notices />
      <div aria-live="polite" aria-atomic data-verdict={verdict?.is}>
        <p>{tell}</p> {question}
      </div>
    </Caption>
  );
}

function Exercise({ standing }: TaskProps): ReactNode {
  const course = useCourseWords();
  const { task, roundWon, score, rounds } = standing;
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => catchFocus(button.current), [task.name]);
  // The rings have nothing more to give, so the keyboard is brought to the way on.
  useEffect(() => {
    if (roundWon) button.current?.focus({ preventScroll: true });
  }, [roundWon]);
  return (
    <>
      <Aid standing={standing} />
      <Button
        ref={button}
        look="primary"
        className={controls.onward}
        idle={!roundWon}
        data-testid="go-on"
        data-once
        onClick={() => dispatch(goOn)}
      >
        {!roundWon || score === rounds
          ? course.next
          : task.name === 'turns'
            ? course.again
            : course.another}
      </Button>
    </>
  );
}

export function TaskScreen({ place }: { readonly place: Lesson }): ReactNode {
  const [{ screens, keys }, course] = [useWords(), useCourseWords()];

  const ownToy = useSelect(({ progress }) => progress.ownToy);
  const standing = standingAt(place, ownToy);
  const { name, chapter, writes } = standing.task;
  const [Words, Work] = writes
    ? [RecipeCaption, RecipeEditor]
    : name === 'recurse'
      ? [RecursionCaption, Recursion]
      : [Sentences, Exercise];
  return (
    <>
      <Corner at="top">
        <h2 className={styles.heading} aria-live="polite">
          {`${CHAPTERS.indexOf(chapter) + 1}/${CHAPTERS.length} · ${course.chapters[chapter]}`}
        </h2>
      </Corner>
      {name === 'hold' && <Holding />}
      <Words standing={standing} />
      <Controls>
        <section className={styles.task} aria-label={screens.learn}>
          <Work standing={standing} />
          <div className={controls.tools}>
            <Button
              look="stacked"
              icon={ChevronLeft}
              idle={name === TASKS[0]?.name}
              data-once
              onClick={() => dispatch(skip, -1)}
            >
              {keys.previous}
            </Button>
            <DialogButton look="stacked" icon={ListOrdered} name={course.pickChapter}>
              <Chapters present={chapter} />
            </DialogButton>
            <PrintButton look="stacked" name={course.print}>
              <Card />
            </PrintButton>
            <Button
              look="stacked"
              icon={SkipForward}
              idle={name === TASKS.at(-1)?.name}
              data-once
              onClick={() => dispatch(skip, 1)}
            >
              {course.skip}
            </Button>
          </div>
        </section>
      </Controls>
      <Announcer say={heard} />
      <BrowserPrint>
        <Card />
      </BrowserPrint>
    </>
  );
}
