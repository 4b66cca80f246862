import type { ReactNode } from 'react';
import { depthOf, type Span } from '../../core/callTree';
import { reasonOf } from '../../core/reason';
import {
  selectCounting,
  selectList,
  selectMoveIndex,
  selectPlanIndex,
} from '../../store/selectors';
import { selectHurrying } from '../../store/speed';
import type { State } from '../../store/state';
import { useSelect } from '../hooks';
import { callName, goalText, selectCallTree, sumText } from './callText';
import { useExplanations, type Explanations } from './explanations';
import styles from './Why.module.css';

interface GoalChainProps {
  readonly running: readonly Span[];
  readonly chosen: Span | undefined;
  readonly onChoose: (span: Span) => void;
}

/** What is said in place of the chain, when no call is running. */
function noteText(state: State, { why }: Explanations): string | null {
  const index = selectPlanIndex(state);
  if (index < 0) return why.noCall;
  return index >= state.open.watch.route.plan.moves.length ? why.finished : null;
}

export function GoalChain({ running, chosen, onChoose }: GoalChainProps): ReactNode {
  const words = useExplanations();
  const route = useSelect((state) => state.open.watch.route);
  const tree = useSelect(selectCallTree);
  const counting = useSelect(selectCounting);
  const holdsBack = false;
  const note = useSelect((state) => noteText(state, words));
  const move = useSelect(
    (state) => !selectHurrying(state) && selectList(state).moves[selectMoveIndex(state)],
  );
  // Room for the deepest chain and its move, so that little below shifts during play.
  const lines = Math.max(depthOf(tree), 2) + 1;
  const rows = running
    .map((span, at) => ({ span, above: running[at - 1] }))
    .map((row) => ({ ...row, goal: goalText(row.span, row.above, route, words) }))
    // The run's goal is said once, when a call has taken it up as its own.
    .filter(({ goal }, at, all) => goal !== all[at + 1]?.goal);
  // The run's goal needs no reason, and the calls that it cuts short need only one. Under Predict
  // none is given, since a reason names a ring that has yet to move.
  const reasonFor = ({ call, depth }: Span, above?: Span): string =>
    call && depth > 0 && !above?.cutShort && !holdsBack
      ? words.story.reason(reasonOf(route.plan, call))
      : '';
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
            <small>{reasonFor(span, above)}</small> <i translate="no">{sumText(span, counting)}</i>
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
