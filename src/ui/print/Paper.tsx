import { useWindowEvent } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { useMedia } from '../hooks';
import { onDemand } from '../parts/onDemand';
import styles from './Paper.module.css';

/** What is printed in place of the page. It is not seen on the screen. */
export function Printout({ children }: { readonly children: ReactNode }): ReactNode {
  return createPortal(
    <div className={styles.printout} data-paper>
      {children}
    </div>,
    document.body,
  );
}

export const RunSheet = onDemand(() => import('./Sheet'));

/** The paper for the browser's own Print, which exists only while the page is being printed. */
export function BrowserPrint({ children }: { readonly children: ReactNode }): ReactNode {
  const [printing, setPrinting] = useState(false);
  useWindowEvent('beforeprint', () => flushSync(() => setPrinting(true)));
  useWindowEvent('afterprint', () => setPrinting(false));
  return (useMedia('print') || printing) && <Printout>{children}</Printout>;
}
