import { memo, type ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import type { PlacedCall } from '../../core/callTree';
import { uniformity } from '../../core/position';
import { reasonOf } from '../../core/reason';
import { callName } from '../../core/solver';
import {
  selectFinished,
  selectMade,
  selectPlanIndex,
  selectRings,
  selectRun,
} from '../../store/selectors';
import { selectOutline } from '../../store/speed';
import type { State } from '../../store/state';
import { levelSpanOf } from '../../toy/camera/levelSpan';
import { useIsLaptop, useSelect } from '../hooks';
import { does } from '../keys/actions';
import styles from './CallStack.module.css';
import { useAllWords, type AllWords } from '../laterWords';
import { finishCall, movesLeftIn, selectStack } from './stack';

function reasonText({ call, depth, end }: PlacedCall, state: State, { why }: AllWords): string {
  const { plan, rings, goal } = selectRun(state).route;
  const finish = depth === 0 && end === plan.moves.length && uniformity(rings, goal);
  return finish ? why.toEnd[finish] : why.reason(reasonOf(plan, call));
}

const Bar = memo(function Bar({ placed }: { readonly placed: PlacedCall }): ReactNode {
  const words = useAllWords();
  const { why } = words;
  const { call } = placed;
  const { from, to } = levelSpanOf(useSelect(selectRings), call.rings);
  const reason = useSelect((state) => reasonText(placed, state, words));
  const left = useSelect((state) => movesLeftIn(state, placed));
  const isLaptop = useIsLaptop();
  const name = callName(call);
  return (
    <li data-call={name} data-procedure={call.procedure} style={{ '--share': to - from }}>
      <button type="button" title={why.finish(name)} data-once onClick={does(finishCall, placed)}>
        <span className={styles.within}>
          <code translate="no">{name}</code>{' '}
          <span>{isLaptop ? why.rings(call.rings) : `1–${call.rings}`}</span>
        </span>{' '}
        <span className={styles.reason}>{reason}</span>{' '}
        <span className={styles.left}>{why.movesLeft(left)}</span>
      </button>
    </li>
  );
});

/** The parts of the run, each with its moves, and what they add up to. */
function Sum(): ReactNode {
  const { why, moves } = useAllWords();
  const { parts } = useSelect(selectOutline);
  const made = useSelect(selectMade);
  const strayed = parts[0]?.from ?? made;
  const terms = parts.map(({ call, first, from, to }) => ({
    name: call ? callName(call) : why.statement(first.ring, first.direction),
    size: to - from,
  }));
  if (strayed > 0) terms.unshift({ name: why.detour, size: strayed });
  const sum = terms.length > 1 ? `${terms.map(({ size }) => size).join(' + ')} = ` : '';
  return (
    <div className={styles.note}>
      <p translate="no">{terms.map(({ name }) => name).join(' + ')}</p>
      <b>{sum + moves(made)}</b>
    </div>
  );
}

/** The call stack, under the toy. Each call has a bar as wide as the rings that it works on. */
export function CallStack(): ReactNode {
  const { why } = useAllWords();
  const stack = useSelect(useShallow(selectStack));
  const isDetour = useSelect((state) => selectPlanIndex(state) < 0);
  const finished = useSelect(selectFinished);
  const { to, aspect } = levelSpanOf(useSelect(selectRings), 1);
  return (
    <div className={styles.stack} style={{ '--to': to, '--aspect': aspect }}>
      <ol aria-label={why.stack}>
        {/* By depth, so that one call's bar stretches into the next one's. */}
        {stack.map((placed) => (
          <Bar key={placed.depth} placed={placed} />
        ))}
      </ol>
      {stack.length === 0 &&
        (isDetour ? <p className={styles.note}>{why.noCall}</p> : finished && <Sum />)}
    </div>
  );
}
