import { memo, type ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import type { Span } from '../../core/callTree';
import { uniformity } from '../../core/position';
import { reasonOf } from '../../core/reason';
import { selectFinished, selectMade, selectPlanIndex, selectRings } from '../../store/selectors';
import { selectOutline } from '../../store/speed';
import type { State } from '../../store/state';
import { dispatch } from '../../store/store';
import { levelSpanOf } from '../../toy/camera/levelSpan';
import { useSelect } from '../hooks';
import styles from './CallStack.module.css';
import { useExplanations, type Explanations } from './explanations';
import { callName, finishCall, movesBefore, selectStack } from './stack';

/** A narrower bar has room only for its call's name. */
const LEAST_LABELLED = 4;

function reasonText({ call, depth, end }: Span, { open }: State, { why }: Explanations): string {
  const { plan, rings, goal } = open.watch.route;
  const finish = depth === 0 && end === plan.moves.length && uniformity(rings, goal);
  return finish ? why.toEnd[finish] : why.reason(reasonOf(plan, call));
}

function CallWords({ span }: { readonly span: Span }): ReactNode {
  const words = useExplanations();
  const reason = useSelect((state) => reasonText(span, state, words));
  const left = useSelect((state) => movesBefore(state, span.end) - selectMade(state));
  const name = callName(span.call);
  return (
    <button type="button" title={words.why.finish(name)} onClick={() => dispatch(finishCall, span)}>
      <code translate="no">{name}</code>{' '}
      {span.call.rings >= LEAST_LABELLED && (
        <span className={styles.rings}>{words.why.rings(span.call.rings)}</span>
      )}{' '}
      <span className={styles.reason}>{reason}</span>{' '}
      <span className={styles.left}>{words.why.movesLeft(left)}</span>
      <span className={styles.briefly}>{words.why.left(left)}</span>
    </button>
  );
}

/** A row stays when its call returns, so that its bar can shrink away or become the next call's. */
const Row = memo(function Row(props: {
  readonly rings: number;
  readonly span: Span | undefined;
}): ReactNode {
  const { rings, span } = props;
  const { from, to } = levelSpanOf(rings, span?.call.rings ?? 1);
  return (
    <li
      data-call={span && callName(span.call)}
      data-procedure={span?.call.procedure}
      aria-hidden={!span}
      style={{ '--from': span ? from : to }}
    >
      {span && <CallWords span={span} />}
    </li>
  );
});

/** The parts of the solve, each with its moves, and what they add up to. */
function Sum(): ReactNode {
  const { why, moves } = useExplanations();
  const { parts } = useSelect(selectOutline);
  const sizes = parts.map(({ from, to }) => to - from);
  const names = parts.map(({ call, first }) =>
    call ? callName(call) : why.statement(first.ring, first.direction),
  );
  const total = moves(sizes.reduce((sum, size) => sum + size, 0));
  return (
    <div className={styles.note}>
      <p>{why.returned}</p>
      <p translate="no">{names.join(' + ')}</p>
      <b>{sizes.length > 1 ? `${sizes.join(' + ')} = ${total}` : total}</b>
    </div>
  );
}

/** The call stack, under the toy. Each call has a bar as wide as the rings that it works on. */
export function CallStack(): ReactNode {
  const { why } = useExplanations();
  const rings = useSelect(selectRings);
  const stack = useSelect(useShallow(selectStack));
  const isDetour = useSelect((state) => selectPlanIndex(state) < 0);
  const finished = useSelect(selectFinished);
  const { from, to, aspect } = levelSpanOf(rings, 1);
  const pitch = from - levelSpanOf(rings, 2).from;
  return (
    <div className={styles.stack} style={{ '--to': to, '--aspect': aspect, '--pitch': pitch }}>
      <ol aria-label={why.stack}>
        {Array.from({ length: Math.max(1, rings - 1) }, (_, depth) => (
          <Row key={depth} rings={rings} span={stack[depth]} />
        ))}
      </ol>
      {isDetour ? (
        <p className={styles.note}>{why.noCall}</p>
      ) : (
        finished && stack.length === 0 && <Sum />
      )}
    </div>
  );
}
