import { useId, type ReactNode } from 'react';
import { selectPlaying } from '../../store/selectors';
import { dispatch } from '../../store/store';
import { seek } from '../../store/watch';
import { classes } from '../format';
import { useSelect, useWords } from '../hooks';
import controlStyles from '../parts/controls.module.css';
import { Slider } from '../parts/Slider';
import { takeHold, useScrubbing } from './useScrubbing';
import styles from './Watch.module.css';

export function Scrubber(): ReactNode {
  const { controls, caption } = useWords();
  const id = useId();
  const { list, made } = useScrubbing();
  const playing = useSelect(selectPlaying);
  const total = list.moves.length;
  return (
    <div className={classes(controlStyles.field, styles.scrubber)}>
      <label htmlFor={id}>{controls.move}</label>
      <Slider
        id={id}
        max={total}
        value={made}
        aria-valuetext={playing ? caption.playing : controls.progress(made, total)}
        onHold={takeHold}
        onSlide={(to) => dispatch(seek, to)}
      />
      <p className={styles.readout} data-testid="counter" translate="no">{`${made} / ${total}`}</p>
    </div>
  );
}
