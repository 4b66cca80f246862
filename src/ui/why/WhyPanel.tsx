import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { spansAt, type Span } from '../../core/callTree';
import { selectPlanIndex } from '../../store/selectors';
import { selectHurrying } from '../../store/speed';
import { dispatch } from '../../store/store';
import { seekSingle } from '../../store/watch';
import { useSelect } from '../hooks';
import { Button } from '../parts/Button';
import { callName, selectCallTree, useSpanSize } from './callText';
import { useExplanations } from './explanations';
import { GoalChain } from './GoalChain';
import { Icicle } from './Icicle';
import { Pseudocode } from './Pseudocode';
import controls from '../parts/controls.module.css';
import styles from './Why.module.css';

/** The name of a call of one or two rings spells out its moves. */
function isBaseCase({ call }: Span): boolean {
  return call !== null && call.rings <= 2;
}

/** What tells nothing of the moves after the first `known`: the calls that have begun. */
function knownPart(tree: readonly Span[], known: number): readonly Span[] {
  return tree.filter((span) =>
    isBaseCase(span) ? span.end <= known : span.begin < known || span.depth === 0,
  );
}

export default function WhyPanel(): ReactNode {
  const words = useExplanations();
  const { why } = words;
  const tree = useSelect(selectCallTree);
  const index = useSelect(selectPlanIndex);
  const route = useSelect((state) => state.open.watch.route);

  const racing = useSelect(selectHurrying);
  const holdsBack = false;

  const sizeOf = useSpanSize();
  const [picked, setPicked] = useState<Span | null>(null);

  const known = holdsBack ? Math.max(0, index + 1) : Infinity;
  const shown = useMemo(() => knownPart(tree, known), [tree, known]);
  const underWay = spansAt(shown, index);
  // Too fast to follow, the small calls would only flicker.
  const running = racing ? underWay.filter(({ call }) => !call || call.rings > 5) : underWay;
  const isOver = (span: Span): boolean => span.end <= known && holdsBack;
  const chosen =
    picked && underWay.includes(picked) ? picked : running.findLast((span) => !isOver(span));
  // A chosen call's caller fills the chart for as long as it runs, so that small calls can be read.
  const caller = picked && underWay.find(({ call }) => call === picked.call?.parent);
  const view = caller ?? tree[0];
  // The marked line would point at the one below it.
  const marked = racing || holdsBack ? undefined : route.plan.moves[index];

  const row = tree.filter(({ depth }) => depth === chosen?.depth);
  const beside = (by: number): Span | undefined => chosen && row[row.indexOf(chosen) + by];

  function choose(span: Span | undefined): void {
    if (!span) return;
    setPicked(span);
    dispatch(seekSingle, route.detour.length + span.begin);
  }

  return (
    <div className={styles.why}>
      <GoalChain running={running} chosen={chosen} onChoose={choose} />
      <div className={styles.tree}>
        <div className={styles.heading}>
          {view && view !== tree[0] ? (
            <button type="button" onClick={() => setPicked(null)}>
              <span>{why.zoomed(callName(view, words))}</span> <u>{why.wholeTree}</u>
            </button>
          ) : (
            <p>{why.tree}</p>
          )}
        </div>
        {view && <Icicle {...{ shown, known, view, running, chosen }} onChoose={choose} />}
        <div className={styles.chosen}>
          <Button
            look="icon"
            icon={ChevronLeft}
            label={why.previousCall}
            idle={!beside(-1)}
            onClick={() => choose(beside(-1))}
          />
          <p data-testid="chosen-call">
            <code translate="no">{chosen && callName(chosen, words)}</code>{' '}
            <small>{chosen && sizeOf(chosen)}</small>
          </p>
          <Button
            look="icon"
            icon={ChevronRight}
            label={why.nextCall}
            idle={!beside(1)}
            onClick={() => choose(beside(1))}
          />
          <Button
            idle={!chosen || isOver(chosen)}
            onClick={() => chosen && dispatch(seekSingle, route.detour.length + chosen.end)}
          >
            {why.finishCall}
          </Button>
        </div>
      </div>
      <Pseudocode move={marked} waiting={holdsBack ? [] : running} />
      <p className={controls.note}>{why.recursion}</p>
    </div>
  );
}
