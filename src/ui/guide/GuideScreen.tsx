import { Check, ChevronLeft, Eye, LifeBuoy, Volume2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { opposite, uniformity } from '../../core/position';
import {
  changeStride,
  guideOtherWay,
  selectChecks,
  selectStep,
  selectStride,
  strideBeside,
} from '../../store/guide/guide';
import { isLatePress, selectSpeaking, switchHandsFree } from '../../store/guide/handsFree';
import { openLearn, openLost, openMatch } from '../../store/navigation';
import { selectList, selectMade, selectRun } from '../../store/selectors';
import { dispatch, type Transition } from '../../store/store';
import { Announcer } from '../caption/Announcer';
import { useSelect, useWords } from '../hooks';
import { ActionButton } from '../keys/ActionButton';
import { Controls, GoalPicture } from '../page/slots';
import { Button } from '../parts/Button';
import { PrintButton } from '../print/PrintButton';
import { GuideCaption } from './GuideCaption';
import { guideHeard } from './guideText';
import { useVoice } from './HandsFree';
import controls from '../parts/controls.module.css';
import Sheet from '../print/Sheet';
import Glance from '../page/Glance';
import styles from './Guide.module.css';

function StrideButton({ by }: { readonly by: 1 | -1 }): ReactNode {
  const { guide } = useWords();
  const idle = useSelect((state) => !strideBeside(state, by));
  return (
    <Button variant="quiet" idle={idle} onClick={() => dispatch(changeStride, by)}>
      {by > 0 ? guide.bigger : guide.smaller}
    </Button>
  );
}

function Stepping(): ReactNode {
  const { guide } = useWords();
  const stride = useSelect(selectStride);
  return (
    <>
      <div className={styles.stride}>
        <StrideButton by={-1} />
        <b aria-live="polite">{guide.stride(stride)}</b>
        <StrideButton by={1} />
      </div>
      <ActionButton action="confirmStep" main icon={Check} className={controls.onward} data-once />
    </>
  );
}

/** These buttons appear under a finger that may be on its way to Done, next. */
function unlessLate(transition: Transition): () => void {
  return () => dispatch((state) => (isLatePress(state) ? state : transition(state)));
}

/** A toy that has just come apart has next to be put together again. */
function Ending(): ReactNode {
  const { guide } = useWords();
  const { rings, goal } = useSelect(selectRun).route;
  const end = uniformity(rings, goal);
  return (
    <>
      {end && (
        <Button main className={controls.onward} onClick={unlessLate(guideOtherWay)}>
          {guide.again[opposite(end)]}
        </Button>
      )}
      <div className={controls.row}>
        <Button variant="link" onClick={unlessLate(openLearn)}>
          {guide.learn}
        </Button>
        <Button variant="quiet" onClick={unlessLate(openMatch)}>
          {guide.another}
        </Button>
      </div>
    </>
  );
}

export default function GuideScreen(): ReactNode {
  const words = useWords();
  const { guide } = words;
  const total = useSelect(selectList).moves.length;
  const made = useSelect(selectMade);
  const step = useSelect(selectStep);
  const speaking = useSelect(selectSpeaking);

  const stride = useSelect(selectStride);
  const checks = useSelect(selectChecks);
  const voiced = useVoice();
  return (
    <>
      <p className={styles.counter} data-testid="counter" translate="no">{`${made} / ${total}`}</p>
      {/* While the question is asked of the toy itself, no other position stands beside it. */}
      {step && stride > 1 ? (
        !checks && <Glance title={guide.afterwards} position={step.after} />
      ) : (
        <GoalPicture />
      )}
      <GuideCaption voiced={voiced} />
      <Controls>
        {step ? <Stepping /> : <Ending />}
        <div className={controls.tools}>
          <ActionButton action="repeatStep" icon={ChevronLeft} data-once />
          <ActionButton action="showHow" icon={Eye} />
          <Button
            variant="stacked"
            icon={Volume2}
            idle={!step}
            aria-pressed={speaking}
            data-once
            onClick={() => dispatch(switchHandsFree)}
          >
            {guide.handsFree}
          </Button>
          <Button variant="stacked" icon={LifeBuoy} onClick={() => dispatch(openLost)}>
            {guide.lost}
          </Button>
          <PrintButton variant="stacked" name={words.list.print}>
            <Sheet />
          </PrintButton>
        </div>
      </Controls>
      <Announcer say={guideHeard} />
    </>
  );
}
