import { memo, type ReactNode } from 'react';
import { ringsMoved, type Move } from '../../core/move';
import { logLines } from '../../core/notation';
import { toDigits, type Position } from '../../core/position';
import type { Words } from '../../i18n/en';
import { seek } from '../../store/playback';
import { act } from '../../store/store';
import { spoken } from '../format';
import styles from './Moves.module.css';

interface MoveRowProps {
  readonly words: Words;
  /** Row 0 is the opening position, and has no move. */
  readonly row: number;
  readonly rows: number;
  readonly move: Move | undefined;
  readonly rings: number;
  readonly position: Position;
  readonly asLog: boolean;
  /** The toy is at this row's position. */
  readonly atCursor: boolean;
  /** This row's move is in motion, or comes next. */
  readonly present: boolean;
}

export const MoveRow = memo(function MoveRow(props: MoveRowProps): ReactNode {
  const { words, row, move, rings, position } = props;
  const what = move ? `${row}. ${words.move(move)}` : words.list.start;
  const arrow = move?.direction === 'on' ? '↑' : '↓';
  return (
    // The list is the one tab stop, and has the keys.
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus
    <div
      id={`row-${row}`}
      role="option"
      className={styles.row}
      style={{ '--index': row }}
      aria-label={`${what}; ${spoken(words, rings, position)}`}
      aria-posinset={row + 1}
      aria-setsize={props.rows}
      aria-selected={props.atCursor}
      aria-current={props.present ? 'step' : undefined}
      onClick={() => act(seek, row)}
    >
      <span>{move && row}</span>
      {move && props.asLog ? (
        <code className={styles.log}>{logLines(move).join('\n')}</code>
      ) : (
        <>
          <span>{move ? `${arrow} ${words.rowMove(ringsMoved(move), move.direction)}` : what}</span>
          <code>{toDigits(rings, position)}</code>
        </>
      )}
    </div>
  );
});
