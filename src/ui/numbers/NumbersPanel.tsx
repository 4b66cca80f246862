import type { ReactNode } from 'react';
import { useAllWords } from '../laterWords';
import { CountTable } from './CountTable';
import { GrayCode } from './GrayCode';
import styles from './Numbers.module.css';
import { PositionLine } from './PositionLine';

export default function NumbersPanel(): ReactNode {
  const { numbers } = useAllWords();
  const sections = [
    [numbers.gray, GrayCode],
    [numbers.line, PositionLine],
    [numbers.table, CountTable],
  ] as const;
  return (
    <div className={styles.numbers}>
      {sections.map(([title, Figure]) => (
        <section key={title}>
          <h2>{title}</h2>
          <Figure />
        </section>
      ))}
    </div>
  );
}
