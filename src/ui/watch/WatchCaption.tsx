import type { ReactNode } from 'react';
import type { Move } from '../../core/move';
import { opposite, uniformity } from '../../core/position';
import { playFirstLevel } from '../../store/game';
import { selectSolved } from '../../store/selectors';
import { playBack } from '../../store/watch';
import styles from '../caption/Caption.module.css';
import { Commentary, PassingLink } from '../caption/Commentary';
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
          <PassingLink to={playFirstLevel}>{caption.tryThree}</PassingLink>
          <PassingLink to={playBack}>{guide.again[opposite(end)]}</PassingLink>
        </div>
      )}
    </Commentary>
  );
}
