import { ChevronLast, ChevronLeft, ChevronRight, Pause, Play, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { reset, stepBack, stepForward, togglePlay } from '../../store/playback';
import { isFinished } from '../../run/run';
import { goToEnd } from '../../store/watch';
import { catchFocus } from '../focus';
import { selectPlaying, selectSolved } from '../../store/selectors';
import { dispatch } from '../../store/store';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import styles from './Watch.module.css';

export function Transport(): ReactNode {
  const { controls } = useWords();
  const playing = useSelect(selectPlaying);
  const atStart = useSelect((state) => state.open.watch.cursor === 0);
  const atEnd = useSelect((state) => isFinished(state.open.watch));
  const solved = useSelect(selectSolved);
  return (
    <div role="group" aria-label={controls.label} className={styles.transport}>
      <Button look="stacked" icon={RotateCcw} onClick={() => dispatch(reset)}>
        {controls.reset}
      </Button>
      <Button
        look="stacked"
        icon={ChevronLeft}
        label={controls.stepBack}
        idle={atStart}
        onClick={() => dispatch(stepBack)}
      >
        {controls.brief.back}
      </Button>
      <Button
        look={solved ? 'outlined' : 'primary'}
        ref={catchFocus}
        className={styles.play}
        icon={playing ? Pause : Play}
        data-main
        onClick={() => dispatch(togglePlay)}
      >
        {playing ? controls.pause : controls.play}
      </Button>
      <Button
        look="stacked"
        icon={ChevronRight}
        label={controls.stepForward}
        idle={atEnd}
        onClick={() => dispatch(stepForward)}
      >
        {controls.brief.forward}
      </Button>
      <Button
        look="stacked"
        icon={ChevronLast}
        label={controls.goToEnd}
        idle={solved}
        onClick={() => dispatch(goToEnd)}
      >
        {controls.brief.end}
      </Button>
    </div>
  );
}
