import { useMemo, type ReactNode } from 'react';
import { progress } from '../../browser/clock';
import { ringsMoved } from '../../core/move';
import { ALL_OFF } from '../../core/position';
import { ringsInTheWay } from '../../core/rule';
import { pressRing } from '../../store/hands';
import { selectLessonTopic } from '../../store/lesson';
import {
  selectMotion,
  selectPointedMove,
  selectShownPosition,
  selectShownRings,
  selectSolved,
} from '../../store/selectors';
import type { State } from '../../store/state';
import { act } from '../../store/store';
import { Callouts } from '../../toy/Callouts';
import { Marks } from '../../toy/Marks';
import { Toy } from '../../toy/Toy';
import { spoken } from '../format';
import { useSelect, useWords } from '../hooks';
import { RingButtons } from './RingButtons';
import styles from './Stage.module.css';

function selectBarFree(state: State): boolean {
  const { run, draft } = state;
  return selectSolved(state) && run.route.goal === ALL_OFF && run.cursor > 0 && draft === null;
}

export function Stage(): ReactNode {
  const words = useWords();
  const rings = useSelect(selectShownRings);
  const position = useSelect(selectShownPosition);
  const move = useSelect((state) => selectMotion(state)?.move ?? null);
  const pointedMove = useSelect(selectPointedMove);
  const refusal = useSelect(({ feedback }) =>
    feedback?.kind === 'refusal' ? feedback.refusal : null,
  );
  const barFree = useSelect(selectBarFree);
  const mirrored = useSelect((state) => state.settings.mirrored);
  const matching = useSelect((state) => state.draft !== null);
  const namesParts = useSelect((state) => selectLessonTopic(state) === 'parts');

  const blocking = useMemo(() => (refusal ? ringsInTheWay(refusal) : []), [refusal]);
  const pointed = useMemo(() => (pointedMove ? ringsMoved(pointedMove) : []), [pointedMove]);
  const { firstRing, ...parts } = words.toy.parts;

  return (
    <div className={styles.stage}>
      <div className={styles.fit}>
        <Toy
          rings={rings}
          position={position}
          move={move}
          progress={progress}
          marked={pointed}
          barFree={barFree}
          mirrored={mirrored}
          label={words.toy.label(rings, spoken(words, rings, position))}
          onPress={(ring) => act(pressRing, ring)}
        >
          {(matching || namesParts) && (
            <Callouts
              rings={rings}
              mirrored={mirrored}
              names={matching ? { firstRing, handle: parts.handle, bar: parts.bar } : parts}
            />
          )}
          <Marks position={position} blocking={blocking} pointed={pointed} mirrored={mirrored} />
        </Toy>
        <RingButtons active={move ? ringsMoved(move) : pointed} blocking={blocking} />
      </div>
    </div>
  );
}
