import type { ReactNode } from 'react';
import { fewestMoves } from '../../core/counting';
import { distance } from '../../core/gray';
import type { Words } from '../../i18n/en';
import { isUnread } from '../../run/draft';
import { countMade } from '../../run/list';
import { positionOf } from '../../run/run';
import { selectDraftRun, selectGuideOfDraft } from '../../store/guide/matching';
import { selectDraft } from '../../store/selectors';
import type { State } from '../../store/state';
import { Caption } from '../caption/Caption';
import { countText } from '../caption/captionText';
import { useSelect, useWords } from '../hooks';
import captions from '../caption/Caption.module.css';
import styles from './Match.module.css';

/** How the picture stands to the guide under way. */
function remarkText(state: State, { match }: Words): string {
  const guide = selectGuideOfDraft(state);
  if (!guide || isUnread(selectDraft(state))) return '';
  const { rings, start, goal } = selectDraftRun(state).route;
  const expected = positionOf(guide);
  if (start === expected) return guide.cursor > 0 ? match.carriesOn(countMade(guide)) : '';
  if (state.screen !== 'lost') return '';
  const isAhead = distance(start, goal) < distance(expected, goal);
  return match.offBy(fewestMoves(rings, expected, start, guide.counting), isAhead);
}

/** Someone who is lost is told whose turn it is. */
function adviceText(state: State, words: Words): string {
  const counts = state.screen === 'lost' && !isUnread(selectDraft(state));
  return (counts && countText(selectDraftRun(state), words)) || words.match.whatIsOn;
}

export function MatchCaption(): ReactNode {
  const words = useWords();
  const advice = useSelect((state) => adviceText(state, words));
  const remark = useSelect((state) => remarkText(state, words));
  return (
    <Caption className={styles.caption}>
      <h2 className={captions.headline}>{words.match.title}</h2>
      <div role="status" className={captions.detail}>
        <p>{advice}</p>
        <p>{remark}</p>
      </div>
    </Caption>
  );
}
