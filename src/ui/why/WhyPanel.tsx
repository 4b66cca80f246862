import type { ReactNode } from 'react';
import { openLearn } from '../../store/navigation';
import { dispatch } from '../../store/store';
import { useSelect } from '../hooks';
import { Button } from '../parts/Button';
import { useExplanations } from './explanations';
import { Procedures } from './Procedures';
import { callName, finishCall, selectStack } from './stack';
import styles from './Why.module.css';

// These stand under the toy and on the timeline, and load with the panel.
export { CallStack } from './CallStack';
export { CallTimeline } from './CallTimeline';

export default function WhyPanel(): ReactNode {
  const { why, help } = useExplanations();
  const innermost = useSelect((state) => selectStack(state).at(-1));
  return (
    <div className={styles.why}>
      <Procedures />
      <div className={styles.actions}>
        <Button idle={!innermost} onClick={() => innermost && dispatch(finishCall, innermost)}>
          {innermost ? why.finish(callName(innermost.call)) : why.finishNone}
        </Button>
        <Button variant="link" onClick={() => dispatch(openLearn, true)}>
          {why.write}
        </Button>
      </div>
      <p>{why.recursion}</p>
      <small>{help.rule}</small>
    </div>
  );
}
