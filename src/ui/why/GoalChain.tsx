import type { ReactNode } from 'react';
import { depthOf, type Span } from '../../core/callTree';
import type { Move } from '../../core/move';
import { selectCounting, selectHoldsBack } from '../../store/selectors';
import { useSelect, useWords } from '../hooks';
import { callName, goalText, purposeText, selectCallTree, sumText } from './callText';
import styles from './Why.module.css';

interface GoalChainProps {
  readonly running: readonly Span[];
  readonly chosen: Span | undefined;
  readonly move: Move | undefined;
  /** Said in place of the chain, when no call is running. */
  readonly note: string | null;
  readonly onChoose: (span: Span) => void;
}

export function GoalChain({ running, chosen, move, note, onChoose }: GoalChainProps): ReactNode {
  const words = useWords();
  const route = useSelect((state) => state.open.watch.route);
  const tree = useSelect(selectCallTree);
  const counting = useSelect(selectCounting);
  const holdsBack = useSelect(selectHoldsBack);
  // Room for the deepest chain and its move, so that little below shifts during play.
  const lines = Math.max(depthOf(tree), 2) + 1;
  const rows = running
    .map((span, at) => ({ span, above: running[at - 1] }))
    .map((row) => ({ ...row, goal: goalText(row.span, row.above, route, words) }))
    // The run's goal is said once, when a call has taken it up as its own.
    .filter(({ goal }, at, all) => goal !== all[at + 1]?.goal);
  return (
    <ol className={styles.chain} aria-label={words.why.chain} style={{ '--lines': lines }}>
      {rows.map(({ span, above, goal }, depth) => (
        <li key={span.depth} style={{ '--depth': depth }}>
          <button
            type="button"
            aria-current={span === chosen ? 'true' : undefined}
            onClick={() => onChoose(span)}
          >
            <span>{goal}</span> <code translate="no">{span.call ? callName(span, words) : ''}</code>{' '}
            {/* A reason names a ring that has yet to move. */}
            <small>{holdsBack ? '' : purposeText(span, above, route, words)}</small>{' '}
            <i translate="no">{sumText(span, counting)}</i>
          </button>
        </li>
      ))}
      {note && <li className={styles.note}>{note}</li>}
      {!note && move && (
        <li className={styles.now} style={{ '--depth': rows.length }}>
          <span>{words.why[holdsBack ? 'justMade' : 'now'](move)}</span>
        </li>
      )}
    </ol>
  );
}
