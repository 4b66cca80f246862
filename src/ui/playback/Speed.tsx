import { useId, type ReactNode } from 'react';
import { setSpeed } from '../../store/playback';
import { selectLeft } from '../../store/selectors';
import { PACES } from '../../store/settings';
import { act } from '../../store/store';
import { classes, clockTime } from '../format';
import { useSelect, useWords } from '../hooks';
import controlStyles from '../parts/controls.module.css';
import { Slider } from '../parts/Slider';
import styles from './Playback.module.css';

function TimeLeft(): ReactNode {
  const { controls } = useWords();
  const time = useSelect((state) => clockTime((selectLeft(state) * state.settings.pace) / 1000));
  // Beside the stopwatch it would read as a countdown.
  const byHand = useSelect((state) => state.mode === 'try' && !state.playing);
  return !byHand && <span>{controls.timeLeft(time)}</span>;
}

export function Speed(): ReactNode {
  const { controls } = useWords();
  const id = useId();
  const pace = useSelect((state) => state.settings.pace);
  const paceText = controls.pace(pace / 1000);
  return (
    <div className={classes(controlStyles.field, styles.speed)}>
      <label htmlFor={id}>{controls.speed}</label>
      <Slider
        id={id}
        max={PACES.length - 1}
        value={PACES.indexOf(pace)}
        aria-valuetext={paceText}
        onSlide={(speed) => act(setSpeed, speed)}
      />
      <p className={styles.readout}>
        <TimeLeft />
        <small>{paceText}</small>
      </p>
    </div>
  );
}
