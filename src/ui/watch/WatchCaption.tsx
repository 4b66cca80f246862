import type { ReactNode } from 'react';
import { opposite, uniformity } from '../../core/position';
import { FIRST_LEVEL, playLevel } from '../../store/game/game';
import { selectRun, selectSolved } from '../../store/selectors';
import { showNextMove } from '../../store/showHow';
import { playOtherWay } from '../../store/watch/watch';
import { Announcer } from '../caption/Announcer';
import { Caption } from '../caption/Caption';
import { useRest } from '../caption/useRest';
import { dispatchAndRefocus } from '../focus';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import { watchHeard, watchText } from './watchText';
import { selectAwaited } from './watchToy';

export function WatchCaption(): ReactNode {
  const { caption, guide, show } = useWords();
  const held = useSelect(({ playback }) => (playback.is === 'held' ? playback.motion.move : null));
  const rest = useRest(held);
  const isAwaited = useSelect(selectAwaited) !== null;
  const end = useSelect((state) => {
    const { rings, goal, isReplay } = selectRun(state).route;
    return selectSolved(state) && !isReplay ? uniformity(rings, goal) : null;
  });
  return (
    <>
      <Caption say={held && rest ? () => [caption.doing(held), show.rest(rest, held)] : watchText}>
        {isAwaited && (
          <Button variant="link" onClick={() => dispatchAndRefocus(showNextMove)}>
            {show.start}
          </Button>
        )}
        {end && (
          <span>
            <Button
              variant="link"
              onClick={() => dispatchAndRefocus(playLevel, FIRST_LEVEL, 'off')}
            >
              {caption.tryThree}
            </Button>
            <Button variant="link" onClick={() => dispatchAndRefocus(playOtherWay)}>
              {guide.again[opposite(end)]}
            </Button>
          </span>
        )}
      </Caption>
      <Announcer say={watchHeard} />
    </>
  );
}
