import type { ReactNode } from 'react';
import styles from './Stops.module.css';

interface Stop {
  readonly name: string;
  /** All that a phone has room for, except at the present stop. */
  readonly number: number;
  /** For a screen reader, where it says more than the name. */
  readonly label?: string;
  readonly isDone: boolean;
  readonly mark?: ReactNode;
  readonly onPress: () => void;
}

interface StopsProps {
  readonly label: string;
  readonly stops: readonly Stop[];
  /** The number of the present stop. */
  readonly at: number;
}

/** A track of places that can be pressed: levels, chapters, or a move's stages. */
export function Stops({ label, stops, at }: StopsProps): ReactNode {
  return (
    <div role="group" aria-label={label} className={styles.stops}>
      {stops.map((stop) => (
        <button
          key={stop.number}
          type="button"
          aria-label={stop.label ?? stop.name}
          aria-current={stop.number === at}
          data-done={stop.isDone}
          onClick={stop.onPress}
        >
          <span className={styles.name}>{stop.name}</span>
          <span className={styles.number}>{stop.number}</span>
          {stop.mark}
        </button>
      ))}
    </div>
  );
}
