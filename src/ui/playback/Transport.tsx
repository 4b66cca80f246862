import { ChevronLast, ChevronLeft, ChevronRight, Pause, Play, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { goToEnd, reset, stepBack, stepForward, togglePlay } from '../../store/playback';
import { isFinished } from '../../store/run';
import { selectSolved } from '../../store/selectors';
import { act } from '../../store/store';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import styles from './Playback.module.css';

export function Transport(): ReactNode {
  const { controls } = useWords();
  const playing = useSelect((state) => state.playing);
  const atStart = useSelect((state) => state.run.cursor === 0);
  const atEnd = useSelect((state) => isFinished(state.run));
  const solved = useSelect(selectSolved);
  const leads = useSelect((state) => state.mode === 'watch' && state.lesson === null);
  return (
    <div role="group" aria-label={controls.label} className={styles.transport}>
      <Button look="stacked" icon={RotateCcw} onClick={() => act(reset)}>
        {controls.reset}
      </Button>
      <Button
        look="stacked"
        icon={ChevronLeft}
        label={controls.stepBack}
        idle={atStart}
        onClick={() => act(stepBack)}
      >
        {controls.brief.back}
      </Button>
      <Button
        look={leads ? 'primary' : 'outlined'}
        className={styles.play}
        icon={playing ? Pause : Play}
        data-focus="play"
        onClick={() => act(togglePlay)}
      >
        {playing ? controls.pause : controls.play}
      </Button>
      <Button
        look="stacked"
        icon={ChevronRight}
        label={controls.stepForward}
        idle={atEnd}
        onClick={() => act(stepForward)}
      >
        {controls.brief.forward}
      </Button>
      <Button
        look="stacked"
        icon={ChevronLast}
        label={controls.goToEnd}
        idle={solved}
        onClick={() => act(goToEnd)}
      >
        {controls.brief.end}
      </Button>
    </div>
  );
}
