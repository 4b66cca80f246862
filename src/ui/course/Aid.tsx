// What each task sets out between its words and the main button.

import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  DEFAULT_RINGS,
  MOST_RINGS,
  allOn,
  allRings,
  opposite,
  ringsOn,
  uniformity,
  type Direction,
} from '../../core/position';
import type { Deal, Standing } from '../../store/courseTasks';
import { changeOwnToy, showTaskMove } from '../../store/courseWork';
import { dispatch } from '../../store/store';
import { Still } from '../../toy/Still';
import { spoken } from '../format';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import controls from '../parts/controls.module.css';
import { RingsAndGoal } from '../parts/RingsAndGoal';
import { Specimens } from '../parts/Specimens';
import styles from './Course.module.css';
import { useCourseWords } from './courseWords';

/** The hand motion is tried on a toy whose other rings are on, however many it has. */
function Afterwards({ deal }: { readonly deal: Deal }): ReactNode {
  const words = useWords();
  const { yourToy } = useCourseWords();
  const mirrored = useSelect((state) => state.settings.mirrored);
  const position = allOn(DEFAULT_RINGS) - allOn(deal.rings) + deal.goal;
  const label = spoken(words, DEFAULT_RINGS, position);
  return (
    <figure className={styles.ownToy}>
      <figcaption>{yourToy}</figcaption>
      <div>
        <Still rings={DEFAULT_RINGS} {...{ position, mirrored, label }} />
      </div>
    </figure>
  );
}

function OwnToySetup(): ReactNode {
  const { rings, direction, tapped } = useSelect(({ progress }) => progress.ownToy);
  // Until a ring is tapped, the toy is taken to be at the start of its way.
  function choose(way: Direction): void {
    const start = uniformity(MOST_RINGS, tapped) ? allRings(MOST_RINGS, opposite(way)) : tapped;
    dispatch(changeOwnToy, { direction: way, tapped: start });
  }
  return (
    <RingsAndGoal
      {...{ rings, direction }}
      onRings={(count) => dispatch(changeOwnToy, { rings: count })}
      onDirection={choose}
    />
  );
}

export function Aid({ standing }: { readonly standing: Standing }): ReactNode {
  const [{ show }, course] = [useWords(), useCourseWords()];
  const { task, deal, place, score, rounds } = standing;
  const picked = ringsOn(place.picked);
  const isMotion = task.chapter === 'hands' && task.name !== 'hold';
  return (
    <div className={styles.aid}>
      {task.name === 'onOff' && <Specimens />}
      {task.name === 'enter' && <OwnToySetup />}
      {isMotion && <Afterwards deal={deal} />}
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
