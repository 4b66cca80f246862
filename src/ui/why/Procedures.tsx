import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { ringsMoved } from '../../core/move';
import type { Direction } from '../../core/position';
import { lineOf } from '../../core/reason';
import { linesOf, procedureOf, type Call } from '../../core/solver';
import { selectList, selectMoveIndex, selectPlanIndex } from '../../store/selectors';
import { selectHurrying } from '../../store/speed';
import type { State } from '../../store/state';
import { useSelect } from '../hooks';
import { useExplanations } from './explanations';
import { selectStack } from './stack';
import styles from './Why.module.css';

/** The fewest rings that are no base case. */
const GENERAL = 3;

/** The text is read from what the solver does for one ring, for two and for more. */
const LINES = {
  off: [1, 2, GENERAL].map((size) => linesOf(size, 'off')),
  on: [1, 2, GENERAL].map((size) => linesOf(size, 'on')),
};

/** The call that makes the present move itself. While Play hurries, its line would only flicker. */
function selectRunning(state: State): Call | undefined {
  if (selectHurrying(state)) return undefined;
  return state.open.watch.route.plan.moves[selectPlanIndex(state)]?.call;
}

function Waiting({ callers }: { readonly callers: readonly Call[] }): ReactNode {
  const { why } = useExplanations();
  const [only] = callers;
  if (!only) return null;
  const several = callers.length > 1;
  const sizes = callers.map(({ rings }) => `(${rings})`).join(', ');
  return (
    <mark>
      <span data-several={several}>{only.procedure}</span>
      <span>{why.waits(sizes, several)}</span>
    </mark>
  );
}

function Procedure({ direction }: { readonly direction: Direction }): ReactNode {
  const { why } = useExplanations();
  const stack = useSelect(useShallow(selectStack)).map(({ call }) => call);
  const running = useSelect(selectRunning);
  const move = useSelect(
    (state) => selectRunning(state) && selectList(state).moves[selectMoveIndex(state)],
  );

  function callersAt(line: number): Call[] {
    return stack.filter((caller, depth) => {
      const called = stack[depth + 1];
      return called && caller.direction === direction && lineOf(called, caller) === line;
    });
  }
  function isRunning(size: number, ring: number): boolean {
    if (!move || running?.direction !== direction || Math.min(running.rings, GENERAL) !== size)
      return false;
    return size === GENERAL || ringsMoved(move).includes(ring);
  }

  return (
    <section data-procedure={procedureOf(direction)}>
      <h2>
        <code>{`${procedureOf(direction)}(n)`}</code> <small>{why.promise[direction]}</small>
      </h2>
      {LINES[direction].map((lines, index) => {
        const size = index + 1;
        return (
          <div key={size} className={size === GENERAL ? styles.general : styles.baseCase}>
            <small>{size === GENERAL ? why.otherwise : `n=${size}:`}</small>
            <ol>
              {lines.map(({ isCall, rings, direction: way }, line) => (
                <li
                  key={line}
                  aria-current={!isCall && isRunning(size, rings) ? 'step' : undefined}
                >
                  <code>
                    {isCall
                      ? `${procedureOf(way)}(n−${size - rings})`
                      : why.statement(size === GENERAL ? 'n' : rings, way)}
                  </code>{' '}
                  {isCall && <Waiting callers={callersAt(line)} />}
                </li>
              ))}
            </ol>
          </div>
        );
      })}
    </section>
  );
}

/** The running line is lit, and a tag marks where each caller waits. */
export function Procedures(): ReactNode {
  return (
    <div
      role="group"
      aria-label={useExplanations().why.code}
      className={styles.procedures}
      translate="no"
    >
      <Procedure direction="off" />
      <Procedure direction="on" />
    </div>
  );
}
