import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { spansAt, type Span } from '../../core/callTree';
import { seekSingle } from '../../store/watch';
import {
  selectHoldsBack,
  selectList,
  selectMoveIndex,
  selectPlanIndex,
  selectRacing,
} from '../../store/selectors';
import { dispatch } from '../../store/store';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import controls from '../parts/controls.module.css';
import { PredictSwitch } from '../watch/PredictSwitch';
import { callName, selectCallTree, useSpanSize } from './callText';
import { GoalChain } from './GoalChain';
import { Icicle } from './Icicle';
import { Pseudocode } from './Pseudocode';
import styles from './Why.module.css';

function Explanation(): ReactNode {
  const words = useWords();
  const { why } = words;
  const tree = useSelect(selectCallTree);
  const index = useSelect(selectPlanIndex);
  const route = useSelect((state) => state.open.watch.route);
  const move = useSelect((state) => selectList(state).moves[selectMoveIndex(state)]);
  const racing = useSelect(selectRacing);
  const holdsBack = useSelect(selectHoldsBack);
  const atStart = useSelect((state) => state.open.watch.cursor === 0);
  const sizeOf = useSpanSize();
  const [picked, setPicked] = useState<Span | null>(null);

  const running = spansAt(tree, index);
  // Too fast to follow, the small calls would only flicker.
  const steady = racing ? running.filter(({ call }) => !call || call.rings > 5) : running;
  const chosen = picked && running.includes(picked) ? picked : steady.at(-1);
  // A chosen call's caller fills the chart for as long as it runs, so that small calls can be read.
  const caller = picked && running.find(({ call }) => call === picked.call?.parent);
  const view = caller ?? tree[0];
  // A line is marked only in a call that the chain shows.
  const planned = route.plan.moves[index];
  const marked = !racing && planned?.call === running.at(-1)?.call ? planned : undefined;
  const detourNote = holdsBack && atStart ? why.notYet : why.noCall;
  const row = tree.filter(({ depth }) => depth === chosen?.depth);
  const beside = (by: number): Span | undefined => chosen && row[row.indexOf(chosen) + by];

  function choose(span: Span | undefined): void {
    if (!span) return;
    setPicked(span);
    dispatch(seekSingle, route.detour.length + span.begin);
  }

  return (
    <>
      <div className={styles.tree}>
        <div className={styles.heading}>
          {view && view !== tree[0] ? (
            <button type="button" onClick={() => setPicked(null)}>
              <span>{why.zoomed(callName(view, words))}</span> <u>{why.wholeTree}</u>
            </button>
          ) : (
            <p>{why.tree}</p>
          )}
          <PredictSwitch />
        </div>
        {view && (
          <Icicle
            tree={tree}
            moves={route.plan.moves}
            known={holdsBack ? index + 1 : Infinity}
            view={view}
            running={steady}
            chosen={chosen}
            index={index}
            onChoose={choose}
          />
        )}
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
            idle={!chosen}
            onClick={() => chosen && dispatch(seekSingle, route.detour.length + chosen.end)}
          >
            {why.finishCall}
          </Button>
        </div>
      </div>
      <Pseudocode move={marked} />
      <GoalChain
        running={steady}
        chosen={chosen}
        move={racing ? undefined : move}
        note={index < 0 ? detourNote : running.length === 0 ? why.finished : null}
        onChoose={choose}
      />
    </>
  );
}

export default function WhyPanel(): ReactNode {
  const { why } = useWords();
  return (
    <div className={styles.why}>
      <Explanation />
      <p className={controls.note}>{why.hanoi}</p>
    </div>
  );
}
