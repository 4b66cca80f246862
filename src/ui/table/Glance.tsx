import { useDeferredValue, type ReactNode } from 'react';
import type { Position } from '../../core/position';
import { selectRings } from '../../store/selectors';
import { Still } from '../../toy/Still';
import { dots, spoken } from '../format';
import { useSelect, useWords } from '../hooks';
import styles from './ToyTable.module.css';

interface GlanceProps {
  readonly title: string;
  readonly position: Position;
}

/** A small picture of another position, under the handle. Where that has no room, it is dots. */
export default function Glance({ title, position }: GlanceProps): ReactNode {
  const rings = useSelect(selectRings);
  const mirrored = useSelect((state) => state.settings.mirrored);
  // It costs as much to draw as the toy, so the answer to a press is painted first.
  const shown = useDeferredValue(position);
  const label = spoken(useWords(), rings, shown);
  return (
    <figure className={styles.glance}>
      <figcaption>{title}</figcaption>
      <div>
        <Still rings={rings} position={shown} mirrored={mirrored} label={label} />
      </div>
      <p role="img" aria-label={label}>
        {dots(rings, position, mirrored)}
      </p>
    </figure>
  );
}
