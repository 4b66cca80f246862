import { Check } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { CHAPTERS, type Chapter } from '../../store/courseTasks';
import { isChapterDone, openChapter } from '../../store/courseWork';
import { dispatch } from '../../store/store';
import { useSelect } from '../hooks';
import { Dialog } from '../parts/Dialog';
import styles from './Course.module.css';
import { useCourseWords } from './courseWords';

interface ChaptersProps {
  readonly present: Chapter;
  readonly onClose: () => void;
}

function pick({ currentTarget }: MouseEvent, chapter: Chapter): void {
  dispatch(openChapter, chapter);
  currentTarget.closest('dialog')?.close();
}

export function Chapters({ present, onClose }: ChaptersProps): ReactNode {
  const { pickChapter, chapters, chapterDone } = useCourseWords();
  const learned = useSelect(({ progress }) => progress.learned);
  return (
    <Dialog title={pickChapter} onClose={onClose}>
      <ol className={styles.chapters}>
        {CHAPTERS.map((chapter, index) => (
          <li key={chapter}>
            <button
              type="button"
              aria-current={chapter === present ? 'step' : undefined}
              onClick={(event) => pick(event, chapter)}
            >
              <b>{index + 1}</b> <span>{chapters[chapter]}</span>{' '}
              {isChapterDone(learned, chapter) && <Check role="img" aria-label={chapterDone} />}
            </button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
