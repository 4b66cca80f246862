import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { ringsMoved } from '../../core/move';
import type { Direction } from '../../core/position';
import { lineOf } from '../../core/reason';
import { linesOf, procedureOf, type Call } from '../../core/solver';
import { directionOf } from '../../run/run';
import { selectList, selectMade, selectMoveIndex, selectRun } from '../../store/selectors';
import { selectHurrying } from '../../store/speed';
import type { State } from '../../store/state';
import { selectLine } from '../../store/watch/lines';
import { useSelect } from '../hooks';
import { useAllWords } from '../laterWords';
import { selectStack } from './stack';
import styles from './Why.module.css';

/** The fewest rings that are no base case. */
const GENERAL = 3;

/** The text is read from what the solver does for one ring, for two and for more. */
const LINES = {
  off: [1, 2, GENERAL].map((size) => linesOf(size, 'off')),
  on: [1, 2, GENERAL].map((size) => linesOf(size, 'on')),
};

/** The procedure that is running, its number of rings, and its lit lines. */
type Lit = readonly [direction: Direction, n?: number, ...lines: number[]];

/** For a call or a return it is the caller's line. While Play hurries, a lit line would only flicker. */
function selectLit(state: State): Lit {
  const line = selectLine(state);
  if (line && 'caller' in line && line.caller) {
    return [line.caller.direction, line.caller.rings, lineOf(line.call, line.caller)];
  }
  const call = selectStack(state).at(-1)?.call;
  const move = selectList(state).moves[line ? selectMade(state) - 1 : selectMoveIndex(state)];
  if (!call) return [directionOf(selectRun(state))];
  if (selectHurrying(state)) return [call.direction];
  if (!move || (line && line.is !== 'move')) return [call.direction, call.rings];
  const size = Math.min(call.rings, GENERAL);
  const lit = LINES[call.direction][size - 1]?.flatMap(({ isCall, rings }, at) =>
    !isCall && (size === GENERAL || ringsMoved(move).includes(rings)) ? at : [],
  );
  return [call.direction, call.rings, ...(lit ?? [])];
}

function Procedure({ direction }: { readonly direction: Direction }): ReactNode {
  const { why } = useAllWords();
  const stack = useSelect(useShallow(selectStack)).map(({ call }) => call);
  const [running, n = 0, ...lit] = useSelect(useShallow(selectLit));
  const name = procedureOf(direction);

  function waitingAt(line: number): ReactNode {
    const callers = stack.filter((caller: Call, depth) => {
      const called = stack[depth + 1];
      return called && caller.direction === direction && lineOf(called, caller) === line;
    });
    const sizes = callers.map(({ rings }) => `(${rings})`).join(', ');
    return callers.length > 0 && <mark>{why.waits(name + sizes, callers.length > 1)}</mark>;
  }

  return (
    <section data-procedure={name} data-running={running === direction}>
      <h3>
        <code>{`${name}(n)`}</code> <b>{running === direction && n > 0 && `n = ${n}`}</b>{' '}
        <small>{why.promise[direction]}</small>
      </h3>
      {LINES[direction].map((lines, index) => {
        const size = index + 1;
        const isLit = running === direction && Math.min(n, GENERAL) === size;
        return (
          <div key={size} className={size === GENERAL ? undefined : styles.baseCase}>
            <code>{`n${size === GENERAL ? '≥' : '='}${size}:`}</code>
            <ol>
              {lines.map(({ isCall, rings, direction: way }, line) => (
                <li key={line} aria-current={isLit && lit.includes(line) ? 'step' : undefined}>
                  <code>
                    {isCall
                      ? `${procedureOf(way)}(n−${size - rings})`
                      : why.statement(size === GENERAL ? 'n' : rings, way)}
                  </code>{' '}
                  {isCall && waitingAt(line)}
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
  const { why } = useAllWords();
  return (
    <div role="group" aria-label={why.code} className={styles.procedures} translate="no">
      <Procedure direction="off" />
      <Procedure direction="on" />
    </div>
  );
}
