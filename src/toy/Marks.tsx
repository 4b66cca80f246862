import type { ReactNode } from 'react';
import { isOn, type Position } from '../core/position';
import { columnX } from './projection';
import styles from './Toy.module.css';

interface MarksProps {
  readonly position: Position;
  readonly blocking: readonly number[];
  readonly pointed: readonly number[];
  readonly mirrored: boolean;
}

const CROSS = 'M-9-9 9 9M9-9-9 9';
const ARROW_DOWN = 'M0-12V12M-10 2 0 12 10 2';
const ARROW_UP = 'M0 12V-12M-10-2 0-12 10-2';

/** A badge over each ring that is in the way, or that should move next. */
export function Marks({ position, blocking, pointed, mirrored }: MarksProps): ReactNode {
  return [...blocking, ...pointed].map((ring) => {
    const on = isOn(position, ring);
    const blocks = blocking.includes(ring);
    return (
      <g
        key={ring}
        className={styles.mark}
        data-mark={blocks ? 'blocking' : 'pointed'}
        data-ring={ring}
        transform={`translate(${columnX(ring, mirrored)} -104)`}
      >
        <path className={styles.leader} d={`M0 27V${on ? 54 : 134}`} />
        <circle r={27} />
        <path d={blocks ? CROSS : on ? ARROW_DOWN : ARROW_UP} />
      </g>
    );
  });
}
