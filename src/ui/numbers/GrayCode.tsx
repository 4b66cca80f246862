import type { ReactNode } from 'react';
import { fewestMoves } from '../../core/counting';
import { rankOf } from '../../core/gray';
import { ALL_OFF, isOn, ringNumbers, ringsOn } from '../../core/position';
import { selectCounting, selectPosition, selectRings } from '../../store/selectors';
import { useSelect, useWords } from '../hooks';
import controls from '../parts/controls.module.css';
import styles from './Numbers.module.css';

interface DigitsProps {
  readonly name: string;
  readonly rings: number;
  readonly bits: number;
}

function Digits({ name, rings, bits }: DigitsProps): ReactNode {
  return (
    <tr>
      <th scope="row">{name}</th>
      {ringNumbers(rings).map((ring) => (
        <td key={ring} data-set={isOn(bits, ring)}>
          {isOn(bits, ring) ? 1 : 0}
        </td>
      ))}
    </tr>
  );
}

export function GrayCode(): ReactNode {
  const { numbers } = useWords();
  const rings = useSelect(selectRings);
  const position = useSelect(selectPosition);
  const counting = useSelect(selectCounting);
  const rank = rankOf(position);
  const terms = ringsOn(rank).map((digit) => 2 ** (digit - 1));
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
          <Digits name={numbers.grayRow} rings={rings} bits={position} />
          <Digits name={numbers.binaryRow} rings={rings} bits={rank} />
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
