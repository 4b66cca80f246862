import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { isChapterDone, openChapter } from '../../store/learn/learn';
import { CHAPTERS, type Chapter } from '../../store/learn/tasks';
import { dispatch } from '../../store/store';
import { closeDialog } from '../focus';
import { useSelect } from '../hooks';
import { useLearnWords } from './learnWords';
import styles from './Learn.module.css';

function pick(chapter: Chapter): void {
  dispatch(openChapter, chapter);
  closeDialog();
}

export function Chapters({ present }: { readonly present: Chapter }): ReactNode {
  const { chapters, chapterDone } = useLearnWords();
  const learned = useSelect(({ achievements }) => achievements.learned);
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
