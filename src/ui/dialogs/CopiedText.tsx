import { useEffect, useRef, useState, type ReactNode } from 'react';
import { copyText } from '../../browser/device';
import { useAllWords } from '../laterWords';
import styles from './Dialogs.module.css';

/** Text that goes to the clipboard as it appears. If it cannot, it is selected for copying by hand. */
export default function CopiedText({ text }: { readonly text: string }): ReactNode {
  const { list } = useAllWords();
  const ref = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  useEffect(() => {
    void copyText(text).then((done) => {
      setCopied(done);
      if (done) return;
      ref.current?.focus();
      ref.current?.setSelectionRange(0, text.length, 'backward');
    });
  }, [text]);
  return (
    <>
      <textarea
        ref={ref}
        className={styles.text}
        aria-label={list.text}
        rows={text.length > 200 ? 9 : 4}
        value={text}
        wrap={text.includes('\n') ? 'off' : 'soft'}
        readOnly
      />
      <p role="status" className={styles.outcome} hidden={copied === false}>
        {copied && list.copied}
      </p>
      {copied === false && <p role="alert">{list.copyByHand}</p>}
    </>
  );
}
