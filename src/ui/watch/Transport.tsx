import { ChevronLast, ChevronLeft, ChevronRight, Pause, Play, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { togglePlay } from '../../store/playback';
import { selectPlaying, selectSolved } from '../../store/selectors';
import { dispatch } from '../../store/store';
import { useSelect, useWords } from '../hooks';
import { ActionButton } from '../keys/ActionButton';
import { Button } from '../parts/Button';
import styles from './Watch.module.css';

export function Transport(): ReactNode {
  const { controls } = useWords();
  const playing = useSelect(selectPlaying);
  const solved = useSelect(selectSolved);
  return (
    <div role="group" aria-label={controls.label} className={styles.transport}>
      <ActionButton action="reset" icon={RotateCcw} />
      <ActionButton action="stepBack" icon={ChevronLeft} />
      <Button
        look={solved ? 'outlined' : 'primary'}
        main
        className={styles.play}
        icon={playing ? Pause : Play}

        onClick={() => dispatch(togglePlay)}
      >
        {playing ? controls.pause : controls.play}
      </Button>
      <ActionButton action="stepForward" icon={ChevronRight} />
      <ActionButton action="goToEnd" icon={ChevronLast} />
    </div>
  );
}
