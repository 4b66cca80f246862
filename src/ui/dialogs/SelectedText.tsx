import { useEffect, useRef, type ReactNode } from 'react';
import { useWords } from '../hooks';
import styles from './Dialogs.module.css';

interface SelectedTextProps {
  readonly text: string;
  readonly rows: number;
  readonly outcome: 'copied' | 'failed' | null;
}

/** Text on its way to the clipboard. If it cannot get there, it is selected for copying by hand. */
export function SelectedText({ text, rows, outcome }: SelectedTextProps): ReactNode {
  const { list } = useWords();
  const ref = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (outcome !== 'failed' || !ref.current) return;
    ref.current.focus();
    ref.current.setSelectionRange(0, text.length, 'backward');
  }, [outcome, text]);
  return (
    <>
      <textarea
        ref={ref}
        className={styles.text}
        aria-label={list.text}
        rows={rows}
        value={text}
        wrap={text.includes('\n') ? 'off' : 'soft'}
        readOnly
      />
      {outcome === 'failed' ? (
        <p role="alert">{list.copyByHand}</p>
      ) : (
        <p role="status" className={styles.outcome}>
          {outcome && list.copied}
        </p>
      )}
    </>
  );
}
