import { Check, Eye, LogOut } from 'lucide-react';
import { useMotionValueEvent } from 'framer-motion';
import { useRef, type ReactNode } from 'react';
import { holdProgressAt, progress } from '../../browser/clock';
import type { Move } from '../../core/move';
import { confirmMove, showHow, stopFollowing } from '../../store/following';
import { selectMotion, selectSolved } from '../../store/selectors';
import { act } from '../../store/store';
import { percent } from '../format';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import controls from '../parts/controls.module.css';
import { useStageText } from '../playback/useStageText';
import styles from './Hands.module.css';

const SLIDER_STEPS = 100;

/** Follows the motion without React, which renders only as the stage changes. */
function MotionSlider({ move }: { readonly move: Move }): ReactNode {
  const { follow } = useWords();
  const stage = useStageText(move);
  const ref = useRef<HTMLInputElement>(null);
  useMotionValueEvent(progress, 'change', (value) => {
    if (!ref.current) return;
    ref.current.valueAsNumber = Math.round(value * SLIDER_STEPS);
    ref.current.style.setProperty('--at', percent(value, 1));
  });
  return (
    <input
      ref={ref}
      type="range"
      className={controls.slider}
      max={SLIDER_STEPS}
      defaultValue={0}
      aria-label={follow.slider}
      aria-valuetext={stage}
      onPointerDown={() => holdProgressAt(progress.get())}
      onInput={({ currentTarget }) => holdProgressAt(currentTarget.valueAsNumber / SLIDER_STEPS)}
    />
  );
}

export function FollowAlong(): ReactNode {
  const { follow } = useWords();
  const solved = useSelect(selectSolved);
  const motion = useSelect(selectMotion);
  return (
    <div className={styles.follow}>
      <Button
        look="primary"
        className={styles.done}
        icon={Check}
        data-focus="follow"
        onClick={() => act(solved ? stopFollowing : confirmMove)}
      >
        {solved ? follow.finish : follow.done}
      </Button>
      <div className={styles.how}>
        <Button icon={Eye} idle={solved} onClick={() => act(showHow)}>
          {follow.showHow}
        </Button>
        {motion?.demonstrated && <MotionSlider move={motion.move} />}
        <Button look="stacked" icon={LogOut} onClick={() => act(stopFollowing)}>
          {follow.exit}
        </Button>
      </div>
    </div>
  );
}
