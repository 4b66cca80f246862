import { memo, type ReactNode } from 'react';
import type { Move } from '../../core/move';
import { logLines } from '../../core/notation';
import type { Position } from '../../core/position';
import { seek } from '../../store/watch/watch';
import { dispatch } from '../../store/store';
import { briefly, classes, dots, spoken } from '../format';
import type { AllWords } from '../laterWords';
import controls from '../parts/controls.module.css';
import styles from './Moves.module.css';

interface MoveRowProps {
  readonly words: AllWords;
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
  /** In a game under review. */
  readonly firstWrong: boolean;
}

export const MoveRow = memo(function MoveRow(props: MoveRowProps): ReactNode {
  const { words, row, move, rings, position } = props;
  const what = move ? `${row}. ${words.move(move)}` : words.list.start;
  const note = props.firstWrong && words.list.firstWrong;
  const asLog = move && props.asLog;
  return (
    // The list is the one tab stop, and has the keys.
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus
    <div
      id={`row-${row}`}
      role="option"
      className={styles.row}
      style={{ '--index': row }}
      aria-posinset={row + 1}
      aria-setsize={props.rows}
      aria-selected={props.atCursor}
      aria-current={props.present ? 'step' : undefined}
      onClick={() => dispatch(seek, row)}
    >
      <span className={controls.unseen}>
        {[what, note, spoken(words, rings, position)].filter(Boolean).join('; ')}
      </span>
      <div aria-hidden>
        <small translate="no">{move && row}</small>
        {asLog ? (
          <code translate="no">{logLines(move).join('\n').replaceAll(' [', '\n[')}</code>
        ) : (
          <span>{move ? briefly(words, move) : what}</span>
        )}
        {note && <strong>{asLog ? '✕' : `✕ ${note}`}</strong>}
        {!note && !props.asLog && (
          <span className={classes(controls.dots, styles.dots)} translate="no">
            {dots(rings, position)}
          </span>
        )}
      </div>
    </div>
  );
});
