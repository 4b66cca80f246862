import type { ReactNode } from 'react';
import { COUNTINGS, fewestMoves, wholeSolve, type Counting } from '../../core/counting';
import { deadEnd } from '../../core/gray';
import { ALL_OFF, MOST_RINGS, ringNumbers } from '../../core/position';
import { selectCounting, selectRings } from '../../store/selectors';
import { useSelect } from '../hooks';
import { useAllWords } from '../laterWords';
import controls from '../parts/controls.module.css';
import styles from './Numbers.module.css';

const RING_COUNTS = ringNumbers(MOST_RINGS).toReversed();

export function CountTable(): ReactNode {
  const { numbers, countings, controls: names } = useAllWords();
  const shownRings = useSelect(selectRings);
  const shownCounting = useSelect(selectCounting);

  const fromDeadEnd = (counting: Counting): number =>
    fewestMoves(MOST_RINGS, deadEnd(MOST_RINGS), ALL_OFF, counting);
  return (
    <>
      <table className={styles.counts} aria-label={numbers.table}>
        <thead>
          <tr>
            {[names.rings, countings.single, countings.paired].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {RING_COUNTS.map((rings) => (
            <tr key={rings}>
              <th scope="row">{rings}</th>
              {COUNTINGS.map((counting) => (
                <td
                  key={counting}
                  aria-current={rings === shownRings && counting === shownCounting}
                >
                  {wholeSolve(rings, counting)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className={controls.note}>{numbers.recurrence}</p>
      <p className={styles.formula}>
        <span>a(n) = a(n−1) + 2a(n−2) + 1</span>{' '}
        <span>
          = ⌊2<sup>n+1</sup> / 3⌋
        </span>
      </p>
      <p className={styles.settled}>
        {numbers.settled(
          wholeSolve(MOST_RINGS, 'single'),
          wholeSolve(MOST_RINGS, 'paired'),
          fromDeadEnd('single'),
          fromDeadEnd('paired'),
        )}
      </p>
    </>
  );
}
