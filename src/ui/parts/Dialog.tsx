import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useBack, useWords } from '../hooks';
import { Button } from './Button';
import styles from './Dialog.module.css';

interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A modal dialog that is open for as long as it is rendered. It takes no style from its button's place. */
export function Dialog({ title, wide, onClose, children }: DialogProps): ReactNode {
  const words = useWords();
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  useLayoutEffect(() => {
    if (!ref.current?.open) ref.current?.showModal();
    // One dialog may give way to another, whose first control then takes the focus.
    else ref.current.querySelector('button')?.focus();
  }, [title]);

  const close = (): void => ref.current?.close();
  useBack(true, close);
  return createPortal(
    // A press on the backdrop closes it; the keyboard has Escape.
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions
    <dialog
      ref={ref}
      className={styles.dialog}
      data-broad={wide}
      aria-labelledby={titleId}
      // React bubbles this event up from a dialog within this one.
      onClose={({ target }) => target === ref.current && onClose()}
      onClick={({ target }) => pressedBackdrop.current && target === ref.current && close()}
      onMouseDown={({ target }) => (pressedBackdrop.current = target === ref.current)}
    >
      <div className={styles.contents}>
        <div className={styles.heading}>
          <h2 id={titleId}>{title}</h2>
          <Button icon={X} label={words.close} onClick={close} />
        </div>
        {children}
      </div>
    </dialog>,
    document.body,
  );
}
