import { useId, type ReactNode } from 'react';
import { MOST_RINGS, type Direction } from '../../core/position';
import { useWords } from '../hooks';
import { Choice } from './Choice';
import styles from './controls.module.css';
import { Slider } from './Slider';

interface RingsAndGoalProps {
  readonly rings: number;
  /** Null when the goal is neither all on nor all off. */
  readonly direction: Direction | null;
  readonly details?: Record<Direction, string>;
  readonly onRings: (rings: number) => void;
  readonly onDirection: (direction: Direction) => void;
}

export function RingsAndGoal(props: RingsAndGoalProps): ReactNode {
  const { rings, direction, details, onRings, onDirection } = props;
  const { controls, directions } = useWords();
  const id = useId();
  return (
    <div className={styles.ringsAndGoal}>
      <div className={styles.field}>
        <label htmlFor={id}>{controls.rings}</label>
        <Slider id={id} min={1} max={MOST_RINGS} value={rings} onSlide={onRings} />
        <b aria-hidden>{rings}</b>
      </div>
      <Choice
        label={controls.goal}
        options={['off', 'on']}
        names={directions}
        details={details}
        value={direction}
        onChoose={onDirection}
      />
    </div>
  );
}
