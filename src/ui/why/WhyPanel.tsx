import type { ReactNode } from 'react';
import { openScreen } from '../../store/navigation';
import { selectPlaying } from '../../store/selectors';
import type { State } from '../../store/state';
import { dispatch } from '../../store/store';
import { chooseByLine, selectByLine, selectLine } from '../../store/watch/lines';
import { Announcer, heard } from '../caption/Announcer';
import { Caption } from '../caption/Caption';
import { counterText, type Saying } from '../caption/sayings';
import { useIsLaptop, useSelect } from '../hooks';
import { does } from '../keys/actions';
import { Button } from '../parts/Button';
import { Choice } from '../parts/Choice';
import { watchHeard } from '../watch/watchText';
import { useAllWords } from '../laterWords';
import { Procedures } from './Procedures';
import { whyText } from './whyText';
import styles from './Why.module.css';

// These stand outside the panel, and load with it.
export { CallStack } from './CallStack';

export function StepChoice(): ReactNode {
  const { why } = useAllWords();
  const isLaptop = useIsLaptop();
  return (
    <div className={styles.stepChoice}>
      {isLaptop && <span aria-hidden>{why.stepBy}</span>}
      <Choice
        label={why.stepBy}
        options={['move', 'line']}
        names={why.steps}
        briefNames={isLaptop ? undefined : why.briefSteps}
        value={useSelect(selectByLine) ? 'line' : 'move'}
        onChoose={(step) => dispatch(chooseByLine, step === 'line')}
      />
    </div>
  );
}

export function WhyCaption(): ReactNode {
  const words = useAllWords();
  const say = (state: State): Saying => whyText(state, words);
  function hear(state: State): string {
    if (selectPlaying(state)) return watchHeard(state, words);
    // A call or a return moves nothing, so the position is not given again.
    const line = selectLine(state);
    return line && line.is !== 'move'
      ? say({ ...state, playback: { is: 'resting' } }).join('; ')
      : heard(state, words, say, counterText(state, words));
  }
  return (
    <>
      <Caption say={say} />
      <Announcer say={hear} />
    </>
  );
}

export default function WhyPanel(): ReactNode {
  const { why } = useAllWords();
  return (
    <div className={styles.why}>
      {useIsLaptop() && <StepChoice />}
      <Procedures />
      <p>{why.recursion}</p>
      <Button variant="link" onClick={does(openScreen, 'learn', { chapter: 'recipe' })}>
        {why.write}
      </Button>
    </div>
  );
}
