import type { ReactNode } from 'react';
import type { Span } from '../../core/callTree';
import type { Direction } from '../../core/position';
import { lineOf } from '../../core/reason';
import { linesOf, procedureOf, type SolverMove } from '../../core/solver';
import { useExplanations, type Explanations } from './explanations';
import styles from './Why.module.css';

/** The two base cases come first, and then the four statements. */
const BASE_CASES = 2;

/** A procedure's text, read from what the solver does for one ring, for two and for more. */
function textOf(direction: Direction, { rowMove }: Explanations): string[] {
  const n = BASE_CASES + 1;
  const baseCase = (size: number): string =>
    `n=${size}: ${linesOf(size, direction)
      .map(({ rings }) => rowMove([rings], direction))
      .join(', ')}`;
  const statements = linesOf(n, direction).map((line) =>
    line.isCall ? `${procedureOf(line.direction)}(n−${n - line.rings})` : rowMove(['n'], direction),
  );
  return [baseCase(1), baseCase(2), ...statements];
}

/** The line of its call at which a move is made. */
function lineOfMove({ call, direction }: SolverMove): number {
  return call.rings <= BASE_CASES ? call.rings - 1 : BASE_CASES + (direction === 'on' ? 2 : 1);
}

interface PseudocodeProps {
  readonly move: SolverMove | undefined;
  /** The calls under way, for each of which its caller waits at a line. */
  readonly waiting: readonly Span[];
}

export function Pseudocode({ move, waiting }: PseudocodeProps): ReactNode {
  const words = useExplanations();
  const waitsAt = (way: Direction, line: number): boolean =>
    waiting.some(
      ({ call }) =>
        call?.parent?.direction === way && BASE_CASES + lineOf(call, call.parent) === line,
    );
  return (
    <div role="group" aria-label={words.why.code} className={styles.code} translate="no">
      {(['off', 'on'] as const).map((way) => (
        <div key={way} data-procedure={procedureOf(way)}>
          <p>
            <b>{`${procedureOf(way)}(n)`}</b> <small>{words.why.promise[way]}</small>
          </p>
          {textOf(way, words).map((line, index) => (
            <p
              key={line}
              data-waits={waitsAt(way, index)}
              aria-current={
                move?.direction === way && lineOfMove(move) === index ? 'step' : undefined
              }
            >
              {index >= BASE_CASES && <i>{index === BASE_CASES ? 'n>2: ' : '     '}</i>}
              <span>{line}</span>
            </p>
          ))}
        </div>
      ))}
    </div>
  );
}
