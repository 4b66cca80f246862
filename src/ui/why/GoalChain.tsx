import type { ReactNode } from 'react';
import { depthOf, type Span } from '../../core/callTree';
import type { Move } from '../../core/move';
import { selectHoldsBack } from '../../store/selectors';
import { useSelect, useWords } from '../hooks';
import { callName, goalText, purposeText, selectCallTree } from './callText';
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
  const holdsBack = useSelect(selectHoldsBack);
  // Room for the deepest chain and its move, so that nothing below shifts during play.
  const lines = Math.max(depthOf(tree), 2) + 1;
  return (
    <ol className={styles.chain} aria-label={words.why.chain} style={{ '--lines': lines }}>
      {running.map((span, depth) => (
        <li key={span.depth} style={{ '--depth': depth }}>
          <button
            type="button"
            aria-current={span === chosen ? 'true' : undefined}
            onClick={() => onChoose(span)}
          >
            <span>{goalText(span, running[depth - 1], route, words)}</span>{' '}
            <small>{purposeText(span, running[depth - 1], route, words)}</small>{' '}
            <code translate="no">{span.call ? callName(span, words) : ''}</code>
          </button>
        </li>
      ))}
      {note && <li className={styles.note}>{note}</li>}
      {!note && move && (
        <li className={styles.now} style={{ '--depth': running.length }}>
          <span>{words.why[holdsBack ? 'justMade' : 'now'](move)}</span>
        </li>
      )}
    </ol>
  );
}
