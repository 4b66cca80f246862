import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { uniformity } from '../../core/position';
import { isFinished } from '../../run/run';
import { hint } from '../../store/help';
import { dispatch } from '../../store/store';
import { setDirection, setRings } from '../../store/watch';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import { RingsAndGoal } from '../parts/RingsAndGoal';
import { Scrubber } from './Scrubber';
import { Speed } from './Speed';
import { Transport } from './Transport';
import styles from './Watch.module.css';

export function WatchControls(): ReactNode {
  const { controls } = useWords();
  const { rings, goal } = useSelect((state) => state.open.watch.route);
  const finished = useSelect((state) => isFinished(state.open.watch));
  return (
    <div className={styles.watch}>
      <Transport />
      <Scrubber />
      <div className={styles.setup}>
        <RingsAndGoal
          rings={rings}
          direction={uniformity(rings, goal)}
          onRings={(count) => dispatch(setRings, count)}
          onDirection={(direction) => dispatch(setDirection, direction)}
        />
      </div>
      <Speed />
      <Button
        look="stacked"
        className={styles.hint}
        icon={Lightbulb}
        idle={finished}
        onClick={() => dispatch(hint)}
      >
        {controls.hint}
      </Button>
    </div>
  );
}
