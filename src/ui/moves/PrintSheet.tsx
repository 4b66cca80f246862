import { useEffect, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { ringsMoved } from '../../core/move';
import { isOn, ringNumbers, toDigits, type Position } from '../../core/position';
import { selectList, selectRevealed, selectRun } from '../../store/selectors';
import { spoken } from '../format';
import { useSelect, useWords } from '../hooks';
import styles from './PrintSheet.module.css';

/** Dots in threes, counted from ring 1, are easier than digits to check against a real toy. */
function Dots({
  rings,
  position,
}: {
  readonly rings: number;
  readonly position: Position;
}): ReactNode {
  return (
    <span className={styles.dots} role="img" aria-label={toDigits(rings, position)}>
      {ringNumbers(rings).map((ring) => (
        <i key={ring} data-on={isOn(position, ring)} />
      ))}
    </span>
  );
}

function Sheet(): ReactNode {
  const words = useWords();
  const { rings, start, goal } = useSelect(selectRun).route;
  const moves = useSelect(selectList).moves.slice(0, useSelect(selectRevealed));
  return (
    <article className={styles.sheet}>
      <h1>{words.title}</h1>
      <p>
        {words.list.start} <Dots rings={rings} position={start} />{' '}
        {words.list.sheetStart(spoken(words, rings, start))} → {words.controls.goal}{' '}
        <Dots rings={rings} position={goal} /> · {words.moves(moves.length)}
      </p>
      <p>{words.list.sheetKey(rings)}</p>
      <ol>
        {moves.map((move, index) => (
          <li key={index} data-landmark={move.ring >= 5}>
            <small>{index + 1}</small>
            <span>{words.rowMove(ringsMoved(move), move.direction)}</span>
            <Dots rings={rings} position={move.after} />
          </li>
        ))}
      </ol>
    </article>
  );
}

/** Exists only while the page is being printed, whether by its button or by the browser's menu. */
export function PrintSheet(): ReactNode {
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
  return printing && <Sheet />;
}
