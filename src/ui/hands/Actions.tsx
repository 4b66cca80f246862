import { Hand, Lightbulb, ScanSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { hint, toggleTrying } from '../../store/hands';
import { startMatching } from '../../store/matching';
import { isFinished } from '../../store/run';
import { act } from '../../store/store';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import styles from './Hands.module.css';

export function Actions(): ReactNode {
  const { controls } = useWords();
  const trying = useSelect((state) => state.mode === 'try');
  const finished = useSelect((state) => isFinished(state.run));
  return (
    <div className={styles.actions}>
      <Button icon={ScanSearch} data-focus="after-match" onClick={() => act(startMatching)}>
        {controls.match}
      </Button>
      <Button icon={Hand} aria-pressed={trying} onClick={() => act(toggleTrying)}>
        {controls.tryIt}
      </Button>
      <Button icon={Lightbulb} idle={finished} onClick={() => act(hint)}>
        {controls.hint}
      </Button>
    </div>
  );
}
