import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { CHAPTERS, type Chapter } from '../../store/courseTasks';
import { isChapterDone, openChapter } from '../../store/courseWork';
import { dispatch } from '../../store/store';
import { closeDialog } from '../focus';
import { useSelect } from '../hooks';
import styles from './Course.module.css';
import { useCourseWords } from './courseWords';

function pick(chapter: Chapter): void {
  dispatch(openChapter, chapter);
  closeDialog();
}

export function Chapters({ present }: { readonly present: Chapter }): ReactNode {
  const { chapters, chapterDone } = useCourseWords();
  const learned = useSelect(({ progress }) => progress.learned);
  return (
    <ol className={styles.chapters}>
      {CHAPTERS.map((chapter, index) => (
        <li key={chapter}>
          <button
            type="button"
            aria-current={chapter === present ? 'step' : undefined}
            onClick={() => pick(chapter)}
          >
            <b>{index + 1}</b> <span>{chapters[chapter]}</span>{' '}
            {isChapterDone(learned, chapter) && <Check role="img" aria-label={chapterDone} />}
          </button>
        </li>
      ))}
    </ol>
  );
}
