import type { ReactNode } from 'react';
import { fewestMoves } from '../../core/counting';
import { rankOf } from '../../core/gray';
import { ALL_OFF, isOn, ringNumbers, ringsOn } from '../../core/position';
import { selectCounting, selectPosition, selectRings } from '../../store/selectors';
import { useSelect } from '../hooks';
import { useAllWords } from '../laterWords';
import controls from '../parts/controls.module.css';
import styles from './Numbers.module.css';

export function GrayCode(): ReactNode {
  const { numbers } = useAllWords();
  const rings = useSelect(selectRings);
  const position = useSelect(selectPosition);
  const counting = useSelect(selectCounting);
  const rank = rankOf(position);
  const terms = ringsOn(rank).map((digit) => 2 ** (digit - 1));
  const row = (name: string, bits: number): ReactNode => (
    <tr>
      <th scope="row">{name}</th>
      {ringNumbers(rings).map((ring) => (
        <td key={ring} data-set={isOn(bits, ring)}>
          {Number(isOn(bits, ring))}
        </td>
      ))}
    </tr>
  );
  return (
    <>
      <table className={styles.gray} aria-label={numbers.gray}>
        <thead>
          <tr>
            <th scope="row">{numbers.ring}</th>
            {ringNumbers(rings).map((ring) => (
              <th key={ring} scope="col">
                {ring}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {row(numbers.grayRow, position)}
          {row(numbers.binaryRow, rank)}
        </tbody>
      </table>
      <p className={styles.sum} data-testid="rank">
        <small>{terms.length > 1 && `${terms.join(' + ')} = ${rank}`}</small>{' '}
        <b>{numbers.fromAllOff(rank, counting === 'paired')}</b>
      </p>
      {counting === 'paired' && (
        <p className={styles.paired}>
          {numbers.whenPaired(fewestMoves(rings, position, ALL_OFF, counting))}
        </p>
      )}
      <p className={controls.note}>{numbers.grayHow}</p>
    </>
  );
}
