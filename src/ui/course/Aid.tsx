// What each task sets out between its words and the main button.

import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { DEFAULT_RINGS, allOn, ringsOn } from '../../core/position';
import type { Standing } from '../../store/courseTasks';
import { changeOwnToy, showTaskMove, turnOwnToy } from '../../store/courseWork';
import { dispatch } from '../../store/store';
import { useSelect, useWords } from '../hooks';
import { Glance } from '../page/slots';
import { Button } from '../parts/Button';
import controls from '../parts/controls.module.css';
import { RingsAndGoal } from '../parts/RingsAndGoal';
import { Specimens } from '../parts/Specimens';
import styles from './Course.module.css';
import { useCourseWords } from './courseWords';

function OwnToySetup(): ReactNode {
  const { rings, direction } = useSelect(({ progress }) => progress.ownToy);

  return (
    <RingsAndGoal
      {...{ rings, direction }}
      onRings={(count) => dispatch(changeOwnToy, { rings: count })}
      onDirection={(way) => dispatch(turnOwnToy, way)}
    />
  );
}

export interface TaskProps {
  readonly standing: Standing;
}

export function Aid({ standing }: TaskProps): ReactNode {
  const [{ show }, course] = [useWords(), useCourseWords()];
  const { task, deal, place, score, rounds } = standing;
  const picked = ringsOn(place.picked);
  const isMotion = task.chapter === 'hands' && task.name !== 'hold';
  // The hand motion is tried on a toy whose other rings are on.
  const onNine = allOn(DEFAULT_RINGS) - allOn(deal.rings) + deal.goal;
  return (
    <div className={styles.aid}>
      {task.name === 'onOff' && <Specimens />}
      {task.name === 'enter' && <OwnToySetup />}
      {isMotion && <Glance title={course.yourToy} rings={DEFAULT_RINGS} position={onNine} />}
      {(isMotion || task.name === 'loose') && (
        <Button
          look="stacked"
          className={styles.showHow}
          icon={Eye}
          onClick={() => dispatch(showTaskMove)}
        >
          {show.start}
        </Button>
      )}
      {rounds > 1 && (
        <p className={styles.score} aria-live="polite" aria-atomic>
          {Array.from({ length: rounds }, (_, round) => (
            <i key={round} data-won={round < score} />
          ))}
          <span>{course.score(score, rounds)}</span>
        </p>
      )}
      <p className={controls.unseen} aria-live="polite">
        {picked.length > 0 && course.picked(picked)}
      </p>
    </div>
  );
}
