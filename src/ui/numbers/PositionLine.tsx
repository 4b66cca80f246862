import type { ReactNode } from 'react';
import { fewestMoves } from '../../core/counting';
import { deadEnd, positionAt, rankOf } from '../../core/gray';
import { moveBetween } from '../../core/move';
import { ALL_OFF, allOn, uniformity, type Position } from '../../core/position';
import { selectCounting, selectPosition, selectRun } from '../../store/selectors';
import { selectHurrying } from '../../store/speed';
import { percent } from '../format';
import { useSelect } from '../hooks';
import { useAllWords } from '../laterWords';
import controls from '../parts/controls.module.css';
import styles from './PositionLine.module.css';

/** The one move each way along the line, and which of them is right. */
function Ways(): ReactNode {
  const words = useAllWords();
  const { rings, goal } = useSelect(selectRun).route;
  const position = useSelect(selectPosition);
  const hidden = useSelect(selectHurrying);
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
  const { numbers, ends, controls: names } = useAllWords();
  const { rings, goal } = useSelect(selectRun).route;
  const position = useSelect(selectPosition);
  const counting = useSelect(selectCounting);
  const last = allOn(rings);
  const leftOf = (at: Position): string => percent(rankOf(at), last);
  const movesOut = (at: Position): number => fewestMoves(rings, ALL_OFF, at, counting);
  const landmark = (at: Position, name: string, slide: number): ReactNode => (
    <li style={{ left: leftOf(at), '--along': slide }}>
      <span>
        <i>{name}</i> <b>{movesOut(at)}</b>
      </span>
    </li>
  );
  const along = rankOf(position) / last;
  return (
    <>
      <ul className={styles.line} aria-label={numbers.line}>
        <li className={styles.you} style={{ left: leftOf(position), '--along': along }}>
          <span>{numbers.you(movesOut(position))}</span>
        </li>
        {landmark(ALL_OFF, ends.off, 0)}
        {/* With one ring, all on is the far end. */}
        {landmark(last, ends.on, rings === 1 ? 1 : 0.7)}
        {rings > 1 && landmark(deadEnd(rings), numbers.deadEnd, 1)}
        {uniformity(rings, goal) === null && (
          <li className={styles.goal} style={{ left: leftOf(goal) }}>
            <span className={controls.unseen}>{`${names.goal} ${movesOut(goal)}`}</span>
          </li>
        )}
      </ul>
      <Ways />
      <p className={controls.note}>{numbers.lineHow(last + 1)}</p>
    </>
  );
}
