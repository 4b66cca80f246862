// The places of the page that a screen fills, besides its caption.

import { useEffect, useState, type ReactNode } from 'react';
import { uniformity } from '../../core/position';
import { selectRun } from '../../store/selectors';
import { Still } from '../../toy/Still';
import { spoken } from '../format';
import { useSelect, useWords } from '../hooks';
import { selectFocus } from '../table/picture';
import styles from './Page.module.css';

interface SlotProps {
  readonly children: ReactNode;
}

export function Controls({ children }: SlotProps): ReactNode {
  return <div className={styles.controls}>{children}</div>;
}

/** A corner of the toy's box on the handle's side, which the toy leaves empty. */
export function Corner({ at, children }: SlotProps & { readonly at: 'top' | 'bottom' }): ReactNode {
  return (
    <div className={styles.corner} data-at={at}>
      {children}
    </div>
  );
}

/** The small picture costs as much as the toy, so the answer to a press is painted first. */
const AFTER_PAINT_MS = 30;

interface GlanceProps {
  readonly title: string;
  readonly position: number;
}

/** A small picture of a position of the present toy, under its title. */
export function Glance(props: GlanceProps): ReactNode {
  const words = useWords();
  const rings = useSelect((state) => selectRun(state).route.rings);
  const mirrored = useSelect((state) => state.settings.mirrored);
  const isClose = useSelect((state) => selectFocus(state).is !== 'whole');
  const label = spoken(words, rings, props.position);
  const [position, setPosition] = useState(props.position);
  useEffect(() => {
    const timer = setTimeout(setPosition, AFTER_PAINT_MS, props.position);
    return () => clearTimeout(timer);
  }, [props.position]);
  return (
    <Corner at={isClose ? 'top' : 'bottom'}>
      <figure className={styles.glance} style={{ '--rings': rings }}>
        <figcaption>{props.title}</figcaption>
        <div>
          <Still rings={rings} position={position} mirrored={mirrored} label={label} />
        </div>
      </figure>
    </Corner>
  );
}

/** Any goal but all on or all off has to be shown. */
export function Goal(): ReactNode {
  const { controls } = useWords();
  const { rings, goal } = useSelect(selectRun).route;
  return !uniformity(rings, goal) && <Glance title={controls.goal} position={goal} />;
}
