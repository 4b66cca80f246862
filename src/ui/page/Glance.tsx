import { useDeferredValue, type ReactNode } from 'react';
import type { Position } from '../../core/position';
import { selectRings } from '../../store/selectors';
import { Still } from '../../toy/Still';
import { spoken } from '../format';
import { useSelect, useWords } from '../hooks';
import { selectFocus } from '../table/toyView';
import styles from './Page.module.css';

interface GlanceProps {
  readonly title: string;
  readonly position: Position;
}

/** A small picture of another position, in a corner that the toy leaves empty. */
export default function Glance({ title, position }: GlanceProps): ReactNode {
  const rings = useSelect(selectRings);
  const mirrored = useSelect((state) => state.settings.mirrored);
  const isClose = useSelect((state) => selectFocus(state).is !== 'whole');
  // It costs as much to draw as the toy, so the answer to a press is painted first.
  const shown = useDeferredValue(position);
  const label = spoken(useWords(), rings, shown);
  return (
    <figure
      className={styles.glance}
      data-at={isClose ? 'top' : 'bottom'}
      style={{ '--rings': rings }}
    >
      <figcaption>{title}</figcaption>
      <div>
        <Still rings={rings} position={shown} mirrored={mirrored} label={label} />
      </div>
    </figure>
  );
}
