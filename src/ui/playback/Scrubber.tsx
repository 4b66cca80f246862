import { memo, useId, type ReactNode } from 'react';
import type { Move } from '../../core/move';
import { seek } from '../../store/playback';
import { selectConcealed } from '../../store/selectors';
import { act } from '../../store/store';
import { classes, percent } from '../format';
import { useSelect, useWords } from '../hooks';
import controlStyles from '../parts/controls.module.css';
import { Slider } from '../parts/Slider';
import styles from './Playback.module.css';
import { takeHold, useScrubbing } from './useScrubbing';

/** Any more, after long wandering, and they would only be clutter. */
const MOST_LANDMARKS = 12;

interface LandmarksProps {
  readonly moves: readonly Move[];
  readonly rings: number;
}

/** Where the three biggest rings move. */
const Landmarks = memo(function Landmarks({ moves, rings }: LandmarksProps): ReactNode {
  const smallest = Math.max(3, rings - 2);
  const marks = moves.flatMap(({ ring }, index) => (ring >= smallest ? [{ ring, index }] : []));
  return (
    <div className={styles.landmarks} aria-hidden>
      {marks.length <= MOST_LANDMARKS &&
        marks.map(({ ring, index }) => (
          <span key={index} style={{ left: percent(index + 1, moves.length) }}>
            {ring}
          </span>
        ))}
    </div>
  );
});

export function Scrubber(): ReactNode {
  const { controls, caption } = useWords();
  const id = useId();
  const { list, made } = useScrubbing();
  const rings = useSelect((state) => state.run.route.rings);
  const concealed = useSelect(selectConcealed);
  const playing = useSelect((state) => state.playing);
  const total = list.moves.length;
  return (
    <div className={classes(controlStyles.field, styles.scrubber)}>
      <label htmlFor={id}>{controls.move}</label>
      <div className={styles.track}>
        {!concealed && <Landmarks moves={list.moves} rings={rings} />}
        <Slider
          id={id}
          max={total}
          value={made}
          aria-valuetext={playing ? caption.playing : controls.progress(made, total)}
          onPointerDown={takeHold}
          onSlide={(to) => act(seek, to)}
        />
      </div>
      <p className={styles.readout} data-testid="counter">{`${made} / ${total}`}</p>
    </div>
  );
}
