import { useMemo, type ReactNode } from 'react';
import { fewestMoves } from '../../core/counting';
import { deadEnd, positionAt, rankOf } from '../../core/gray';
import { moveBetween } from '../../core/move';
import { ALL_OFF, allOn, uniformity, type Position } from '../../core/position';
import {
  selectHoldsBack,
  selectCounting,
  selectPosition,
  selectRings,
} from '../../store/selectors';
import { selectRacing } from '../../store/pace';
import { percent } from '../format';
import { useSelect, useWords } from '../hooks';
import controls from '../parts/controls.module.css';
import styles from './PositionLine.module.css';

/** The one move each way along the line, and which of them is right. */
function Ways({
  rings,
  position,
}: {
  readonly rings: number;
  readonly position: Position;
}): ReactNode {
  const words = useWords();
  const goal = useSelect((state) => state.open.watch.route.goal);
  const hidden = useSelect((state) => selectHoldsBack(state) || selectRacing(state));
  const rank = rankOf(position);
  return (
    <ul className={styles.ways}>
      {[-1, 1].map((way) => {
        if (hidden || position === goal || rank + way < 0 || rank + way > allOn(rings)) return null;
        const move = words.move(moveBetween(position, positionAt(rank + way)));
        const right = Math.sign(rankOf(goal) - rank) === way;
        return (
          <li key={way} data-way={way} data-right={right}>
            <span>{way < 0 ? `← ${move}` : `${move} →`}</span>
            <small>{right ? words.numbers.toward : words.numbers.away}</small>
          </li>
        );
      })}
    </ul>
  );
}

export function PositionLine(): ReactNode {
  const { numbers, ends, controls: names } = useWords();
  const rings = useSelect(selectRings);
  const position = useSelect(selectPosition);
  const goal = useSelect((state) => state.open.watch.route.goal);
  const counting = useSelect(selectCounting);
  const last = allOn(rings);
  const leftOf = (at: Position): string => percent(rankOf(at), last);
  const movesOut = (at: Position): number => fewestMoves(rings, ALL_OFF, at, counting);
  const [toAllOn, toDeadEnd] = useMemo(
    () => [allOn(rings), deadEnd(rings)].map((at) => fewestMoves(rings, ALL_OFF, at, counting)),
    [rings, counting],
  );
  const along = rankOf(position) / last;
  return (
    <>
      <ul className={styles.line} aria-label={numbers.line}>
        <li className={styles.you} style={{ left: leftOf(position), '--along': along }}>
          <span>{numbers.you(movesOut(position))}</span>
        </li>
        <li style={{ left: 0, '--along': 0 }}>
          <span>
            <i>{ends.off}</i> <b>0</b>
          </span>
        </li>
        {/* With one ring, all on is the far end. */}
        <li style={{ left: leftOf(last), '--along': rings === 1 ? 1 : 0.7 }}>
          <span>
            <i>{ends.on}</i> <b>{toAllOn}</b>
          </span>
        </li>
        {rings > 1 && (
          <li style={{ left: '100%', '--along': 1 }}>
            <span>
              <i>{numbers.deadEnd}</i> <b>{toDeadEnd}</b>
            </span>
          </li>
        )}
        {uniformity(rings, goal) === null && (
          <li className={styles.goal} style={{ left: leftOf(goal) }}>
            <span className={controls.unseen}>{`${names.goal} ${movesOut(goal)}`}</span>
          </li>
        )}
      </ul>
      <Ways rings={rings} position={position} />
      <p className={controls.note}>{numbers.lineHow(last + 1)}</p>
    </>
  );
}
