import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAllWords } from '../laterWords';
import { Button } from '../parts/Button';
import { DialogButton, type DialogButtonProps } from '../parts/DialogButton';
import { Printout } from './Paper';
import controls from '../parts/controls.module.css';
import styles from './Paper.module.css';

/** Some in-app browsers print nothing and say nothing, so the paper is on the screen as well. */
export function PrintButton({ children, ...button }: DialogButtonProps): ReactNode {
  const { list } = useAllWords();
  // The dialog first pushes its history entry, which Safari allows only right after a tap, and
  // printing would delay that.
  const printSoon = (): void => queueMicrotask(() => window.print());
  return (
    <DialogButton wide icon={Printer} onClick={printSoon} {...button}>
      <div className={styles.paper} data-paper>
        {children}
      </div>
      <div className={styles.again}>
        <p className={controls.note}>{list.noPrinter}</p>
        <Button outlined icon={Printer} onClick={printSoon}>
          {list.printAgain}
        </Button>
      </div>
      <Printout>{children}</Printout>
    </DialogButton>
  );
}
