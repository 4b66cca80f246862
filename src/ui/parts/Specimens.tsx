import type { ReactNode } from 'react';
import { allRings } from '../../core/position';
import { StillRing } from '../../toy/Still';
import { useSelect, useWords } from '../hooks';
import styles from './controls.module.css';

/** A real toy has no colours, so on and off are shown by their shapes. */
export function Specimens(): ReactNode {
  const { legend } = useWords().match;
  const mirrored = useSelect((state) => state.settings.mirrored);
  return (
    <ul className={styles.specimens}>
      {(['on', 'off'] as const).map((side) => (
        <li key={side}>
          <div>
            <StillRing position={allRings(1, side)} mirrored={mirrored} />
          </div>
          <p>{legend[side]}</p>
        </li>
      ))}
    </ul>
  );
}
