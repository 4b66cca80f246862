import { memo, type ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import type { Span } from '../../core/callTree';
import { selectList } from '../../store/selectors';
import { percent } from '../format';
import { useSelect } from '../hooks';
import { useExplanations } from './explanations';
import { callName, movesBefore, selectCallTree, selectStack } from './stack';
import styles from './Why.module.css';

interface BlockProps {
  readonly span: Span;
  readonly row: number;
  readonly isUnderWay: boolean;
}

const Block = memo(function Block({ span, row, isUnderWay }: BlockProps): ReactNode {
  const { moves } = useExplanations();
  const total = useSelect(selectList).moves.length;
  const from = useSelect((state) => movesBefore(state, span.begin));
  const size = useSelect((state) => movesBefore(state, span.end)) - from;
  return (
    <div
      data-procedure={span.call.procedure}
      data-under-way={isUnderWay}
      style={{ left: percent(from, total), width: percent(size, total), '--row': row }}
    >
      <code>{callName(span.call)}</code>
      {row === 0 && <span>{moves(size)}</span>}
    </div>
  );
});

/** The outer two levels of calls, each as wide as its moves. One that is the whole run says nothing new. */
export function CallTimeline(): ReactNode {
  const tree = useSelect(selectCallTree);
  const stack = useSelect(useShallow(selectStack));
  const top = tree.filter(({ depth }) => depth === 0).length === 1 ? 1 : 0;
  return (
    <section className={styles.calls} translate="no">
      {tree.map((span, key) => {
        const row = span.depth - top;
        return (
          (row === 0 || row === 1) && (
            <Block key={key} span={span} row={row} isUnderWay={stack.includes(span)} />
          )
        );
      })}
    </section>
  );
}
