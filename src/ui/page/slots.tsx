// The places of the page that a screen fills, besides its caption.

import { useDeferredValue, type ReactNode } from 'react';
import { uniformity } from '../../core/position';
import { selectRings, selectRun, selectShowsWhy } from '../../store/selectors';
import type { Wishes } from '../../toy/director';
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

interface GlanceProps extends Pick<Wishes, 'rings' | 'position'> {
  readonly title: string;
}

/** A small picture of a position, under its title. */
export function Glance({ title, rings, position }: GlanceProps): ReactNode {
  const mirrored = useSelect((state) => state.settings.mirrored);
  // It costs as much as the toy, so the answer to a press is painted first.
  const shown = useDeferredValue(position);
  const label = spoken(useWords(), rings, shown);
  return (
    <figure className={styles.glance} style={{ '--rings': rings }}>
      <figcaption>{title}</figcaption>
      <div>
        <Still rings={rings} position={shown} mirrored={mirrored} label={label} />
      </div>
    </figure>
  );
}

/** A position of the present toy, which keeps clear of a close look. */
export function CornerGlance(props: Omit<GlanceProps, 'rings'>): ReactNode {
  const rings = useSelect(selectRings);
  const isClose = useSelect((state) => selectFocus(state).is !== 'whole');
  return (
    <Corner at={isClose ? 'top' : 'bottom'}>
      <Glance {...props} rings={rings} />
    </Corner>
  );
}

/** Any goal but all on or all off has to be shown. */
export function GoalPicture(): ReactNode {
  const { controls } = useWords();
  const { rings, goal } = useSelect(selectRun).route;
  const hasRoom = !useSelect(selectShowsWhy);
  return (
    hasRoom && !uniformity(rings, goal) && <CornerGlance title={controls.goal} position={goal} />
  );
}
