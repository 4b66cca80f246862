import type { ReactNode } from 'react';
import type { Move } from '../../core/move';
import { opposite, uniformity } from '../../core/position';
import type { Words } from '../../i18n/en';
import { FIRST_LEVEL, playLevel } from '../../store/game/game';
import { selectNext, selectShowsWhy, selectSolved } from '../../store/selectors';
import type { State } from '../../store/state';
import { playOtherWay } from '../../store/watch';
import type { Saying } from '../caption/captionText';
import { Commentary } from '../caption/Commentary';
import { useStages } from '../caption/useStages';
import { handOn } from '../focus';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import { watchText } from './watchText';
import styles from '../caption/Caption.module.css';

function HeldStage({ move }: { readonly move: Move }): ReactNode {
  return <p className={styles.detail}>{useStages(move).text}</p>;
}

/** In Why the stack gives the reasons, so the caption only names the move. */
function whyText(state: State, words: Words): Saying {
  const next = selectNext(state);
  const isWaiting = state.playback.is === 'resting' && next && !state.feedback;
  if (isWaiting) return [words.caption.next(next)];
  const saying = watchText(state, words);
  return state.feedback ? saying : [saying[0]];
}

export function WatchCaption(): ReactNode {
  const { caption, guide } = useWords();
  const held = useSelect(({ playback }) => (playback.is === 'held' ? playback.motion.move : null));
  const end = useSelect((state) => {
    const { rings, goal, isReplay } = state.open.watch.route;
    return selectSolved(state) && !isReplay ? uniformity(rings, goal) : null;
  });
  if (useSelect(selectShowsWhy)) return <Commentary say={whyText} />;
  return (
    <Commentary say={watchText} detail={held && <HeldStage move={held} />}>
      {end && (
        <div className={styles.onward}>
          <Button variant="link" onClick={() => handOn(playLevel, FIRST_LEVEL)}>
            {caption.tryThree}
          </Button>
          <Button variant="link" onClick={() => handOn(playOtherWay)}>
            {guide.again[opposite(end)]}
          </Button>
        </div>
      )}
    </Commentary>
  );
}
