import type { ReactNode } from 'react';
import type { Span } from '../../core/callTree';
import { lineOf } from '../../core/reason';
import { directionOfCall, type Procedure, type SolverMove } from '../../core/solver';
import type { Words } from '../../i18n/en';
import { useWords } from '../hooks';
import styles from './Why.module.css';

/** The two base cases come first, and then the four statements. */
const BASE_CASES = 2;
const RING_STATEMENT: Record<Procedure, number> = { fill: 2, clean: 1 };

function linesOf(procedure: Procedure, { why: { put } }: Words): string[] {
  return procedure === 'fill'
    ? [
        `n=1: ${put('1', 'on')}`,
        `n=2: ${put('1', 'on')}, ${put('2', 'on')}`,
        'fill(n−1)',
        'clean(n−2)',
        put('n', 'on'),
        'fill(n−2)',
      ]
    : [
        `n=1: ${put('1', 'off')}`,
        `n=2: ${put('2', 'off')}, ${put('1', 'off')}`,
        'clean(n−2)',
        put('n', 'off'),
        'fill(n−2)',
        'clean(n−1)',
      ];
}

interface PseudocodeProps {
  readonly move: SolverMove | undefined;
  /** The calls under way, for each of which its caller waits at a line. */
  readonly waiting: readonly Span[];
}

export function Pseudocode({ move, waiting }: PseudocodeProps): ReactNode {
  const words = useWords();
  const call = move?.call;
  const runningLine =
    call &&
    (call.rings <= BASE_CASES ? call.rings - 1 : BASE_CASES + RING_STATEMENT[call.procedure]);
  const waitsAt = (procedure: Procedure, line: number): boolean =>
    waiting.some(
      ({ call: it }) =>
        it?.parent?.procedure === procedure && BASE_CASES + lineOf(it, it.parent) === line,
    );
  return (
    <div role="group" aria-label={words.why.code} className={styles.code} translate="no">
      {(['clean', 'fill'] as const).map((procedure) => (
        <div key={procedure} data-procedure={procedure}>
          <p>
            <b>{`${procedure}(n)`}</b>{' '}
            <small>{words.why.promise[directionOfCall({ procedure })]}</small>
          </p>
          {linesOf(procedure, words).map((line, index) => (
            <p
              key={line}
              data-waits={waitsAt(procedure, index)}
              aria-current={
                call?.procedure === procedure && index === runningLine ? 'step' : undefined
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
