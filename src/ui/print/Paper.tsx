import { Printer } from 'lucide-react';
import { useEffect, useState, type ComponentProps, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { pauseHandsFree } from '../../store/handsFree';
import { dispatch } from '../../store/store';
import { useWords } from '../hooks';
import { Button } from '../parts/Button';
import controls from '../parts/controls.module.css';
import { Dialog } from '../parts/Dialog';
import { onDemand } from '../parts/onDemand';
import styles from './Paper.module.css';

/** What is printed in place of the page. It is not seen on the screen. */
function Printout({ children }: { readonly children: ReactNode }): ReactNode {
  return createPortal(
    <div className={styles.printout} data-paper>
      {children}
    </div>,
    document.body,
  );
}

/** Some in-app browsers print nothing and say nothing, so the paper is on the screen as well. */
function Paper({ children }: { readonly children: ReactNode }): ReactNode {
  const { list } = useWords();
  return (
    <>
      <div className={styles.paper} data-paper>
        {children}
      </div>
      <div className={styles.again}>
        <p className={controls.note}>{list.noPrinter}</p>
        <Button icon={Printer} onClick={() => window.print()}>
          {list.printAgain}
        </Button>
      </div>
      <Printout>{children}</Printout>
    </>
  );
}

interface PrintButtonProps extends Omit<ComponentProps<typeof Button>, 'children'> {
  readonly name: string;
  /** The paper. */
  readonly children: ReactNode;
}

export function PrintButton({ name, children, ...button }: PrintButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  function show(): void {
    dispatch(pauseHandsFree);
    flushSync(() => setOpen(true));
    // After the dialog's history entry, which must be pushed while the tap is fresh.
    queueMicrotask(() => window.print());
  }
  return (
    <>
      <Button {...button} onClick={show}>
        {name}
      </Button>
      {open && (
        <Dialog wide title={name} onClose={() => setOpen(false)}>
          <Paper>{children}</Paper>
        </Dialog>
      )}
    </>
  );
}

export const RunSheet = onDemand(() => import('./Sheet'));

/** The paper for the browser's own Print, which exists only while the page is being printed. */
export function BrowserPrint({ children }: { readonly children: ReactNode }): ReactNode {
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const set = (value: boolean): void => flushSync(() => setPrinting(value));
    window.addEventListener('beforeprint', () => set(true), options);
    window.addEventListener('afterprint', () => set(false), options);
    matchMedia('print').addEventListener('change', ({ matches }) => set(matches), options);
    return () => listening.abort();
  }, []);
  return printing && <Printout>{children}</Printout>;
}
