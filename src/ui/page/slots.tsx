// The places of the page that a screen fills, besides its caption.

import type { ReactNode } from 'react';
import { uniformity } from '../../core/position';
import { selectRun, selectShowsWhy } from '../../store/selectors';
import { useSelect, useWords } from '../hooks';
import { onDemand } from '../parts/onDemand';
import styles from './Page.module.css';

interface SlotProps {
  readonly children: ReactNode;
}

export function Controls({ children }: SlotProps): ReactNode {
  return <div className={styles.controls}>{children}</div>;
}

const Glance = onDemand(() => import('./Glance'));

/** Any goal but all on or all off has to be shown. Why has no room for it. */
export function GoalPicture(): ReactNode {
  const { controls } = useWords();
  const { rings, goal } = useSelect(selectRun).route;
  const showsWhy = useSelect(selectShowsWhy);
  const code = Glance.useCode(!uniformity(rings, goal) && !showsWhy);
  return code && <code.default title={controls.goal} position={goal} />;
}
