import type { ReactNode } from 'react';
import type { Move } from '../../core/move';
import { opposite, uniformity } from '../../core/position';
import { FIRST_LEVEL, playLevel } from '../../store/game';
import { selectSolved } from '../../store/selectors';
import { playBack } from '../../store/watch';
import { handOn } from '../focus';
import { Button } from '../parts/Button';
import styles from '../caption/Caption.module.css';
import { Commentary } from '../caption/Commentary';
import { useStages } from '../caption/useStages';
import { useSelect, useWords } from '../hooks';
import { watchText } from './watchText';

function HeldStage({ move }: { readonly move: Move }): ReactNode {
  return <p className={styles.detail}>{useStages(move).text}</p>;
}

export function WatchCaption(): ReactNode {
  const { caption, guide } = useWords();
  const held = useSelect(({ playback }) => (playback.is === 'held' ? playback.motion.move : null));
  const end = useSelect((state) => {
    const { rings, goal, isReplay } = state.open.watch.route;
    return selectSolved(state) && !isReplay ? uniformity(rings, goal) : null;
  });
  return (
    <Commentary say={watchText} detail={held && <HeldStage move={held} />}>
      {end && (
        <div className={styles.onward}>
          <Button look="link" onClick={() => handOn(playLevel, FIRST_LEVEL)}>
            {caption.tryThree}
          </Button>
          <Button look="link" onClick={() => handOn(playBack)}>
            {guide.again[opposite(end)]}
          </Button>
        </div>
      )}
    </Commentary>
  );
}
