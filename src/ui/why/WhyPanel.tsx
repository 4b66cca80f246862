import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { spansAt, type Span } from '../../core/callTree';
import { seekSingle } from '../../store/playback';
import { selectHidesMoves, selectList, selectPresent, selectRacing } from '../../store/selectors';
import { act } from '../../store/store';
import { classes } from '../format';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import controls from '../parts/controls.module.css';
import { callName, useSpanSize } from './callText';
import { GoalChain } from './GoalChain';
import { Icicle } from './Icicle';
import { selectCallTree, selectPlanIndex } from './presentCalls';
import { Pseudocode } from './Pseudocode';
import styles from './Why.module.css';

function Explanation(): ReactNode {
  const words = useWords();
  const { why } = words;
  const tree = useSelect(selectCallTree);
  const index = useSelect(selectPlanIndex);
  const route = useSelect((state) => state.run.route);
  const move = useSelect((state) => selectList(state).moves[selectPresent(state)]);
  const racing = useSelect(selectRacing);
  const sizeOf = useSpanSize();
  const [picked, setPicked] = useState<Span | null>(null);

  const running = spansAt(tree, index);
  // Too fast to follow, the small calls would only flicker.
  const steady = racing ? running.filter(({ call }) => !call || call.rings > 5) : running;
  const chosen = picked && running.includes(picked) ? picked : steady.at(-1);
  // A chosen call's caller fills the chart for as long as it runs, so that small calls can be read.
  const caller = picked && running.find(({ call }) => call === picked.call?.parent);
  const view = caller ?? tree[0];
  const row = tree.filter(({ depth }) => depth === chosen?.depth);
  const beside = (by: number): Span | undefined => chosen && row[row.indexOf(chosen) + by];

  function choose(span: Span | undefined): void {
    if (!span) return;
    setPicked(span);
    act(seekSingle, route.detour.length + span.begin);
  }

  return (
    <>
      <div className={styles.tree}>
        {view && (
          <Icicle
            tree={tree}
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
            {chosen && (
              <>
                <code>{callName(chosen, words)}</code> <small>{sizeOf(chosen)}</small>
              </>
            )}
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
            onClick={() => chosen && act(seekSingle, route.detour.length + chosen.end)}
          >
            {why.finishCall}
          </Button>
        </div>
      </div>
      <Pseudocode move={racing ? undefined : route.plan.moves[index]} />
      <GoalChain
        running={steady}
        chosen={chosen}
        move={racing ? undefined : move}
        note={index < 0 ? why.noCall : running.length === 0 ? why.finished : null}
        onChoose={choose}
      />
    </>
  );
}

export default function WhyPanel(): ReactNode {
  const { why, trying } = useWords();
  const concealed = useSelect(selectHidesMoves);
  return (
    <div className={styles.why}>
      {concealed ? (
        <>
          <p className={styles.aside}>{trying.concealed}</p>
          <Pseudocode move={undefined} />
        </>
      ) : (
        <Explanation />
      )}
      <p className={classes(controls.note, styles.aside)}>{why.hanoi}</p>
    </div>
  );
}
