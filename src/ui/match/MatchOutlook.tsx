import type { ReactNode } from 'react';
import { fewestMoves, wholeSolve } from '../../core/counting';
import { distance } from '../../core/gray';
import { turnAt } from '../../core/method';
import { ALL_OFF, MOST_RINGS, allOn } from '../../core/position';
import type { PositionError } from '../../core/typedPosition';
import type { Words } from '../../i18n/en';
import { isUnread, runOfDraft } from '../../run/draft';
import { fewestOf, positionOf } from '../../run/run';
import {
  selectCarriesOn,
  selectGuideOfDraft,
  setDraftRings,
  takeRingCount,
} from '../../store/matching';
import { selectCounting, selectDraft, selectMade } from '../../store/selectors';
import type { State } from '../../store/state';
import { handOn } from '../focus';
import { useSelect, useWords } from '../hooks';
import { Button } from '../parts/Button';
import controls from '../parts/controls.module.css';
import styles from './Match.module.css';

/** How the picture stands to the guide under way, or else a word for a toy that is far from home. */
function remarkOn(state: State, { match }: Words): string {
  const { rings, start, goal } = runOfDraft(selectDraft(state)).route;
  const [counting, guide] = [selectCounting(state), selectGuideOfDraft(state)];
  if (guide) {
    if (selectCarriesOn(state)) return guide.cursor > 0 ? match.carriesOn(selectMade(state)) : '';
    const expected = positionOf(guide);
    const isAhead = distance(start, goal) < distance(expected, goal);
    return match.offBy(fewestMoves(rings, expected, start, counting), isAhead);
  }
  const isFar = goal === ALL_OFF && distance(start, goal) > distance(allOn(rings), goal);
  return isFar ? match.far(wholeSolve(rings, counting)) : '';
}

/** The size of toy that the text seems to be meant for. */
function ringsMeant(error: PositionError): number | null {
  if (error.code === 'wrongLength') return error.digits;
  if (error.code === 'ringCount') return error.rings;
  const named = error.code === 'noSuchRing' ? Number(error.ring) : 0;
  return named >= 1 && named <= MOST_RINGS ? MOST_RINGS : null;
}

export function Typo({ error }: { readonly error: PositionError }): ReactNode {
  const { match } = useWords();
  const rings = ringsMeant(error);
  const take = error.code === 'ringCount' ? takeRingCount : setDraftRings;
  return (
    <div className={styles.typo}>
      <p role="alert">{match.error(error)}</p>
      {rings !== null && (
        <Button onClick={() => handOn(take, rings)}>{match.useRings(rings)}</Button>
      )}
    </div>
  );
}

/** How far there is to go from the picture, and for someone who is lost, whose turn it is. */
export function MatchOutlook(): ReactNode {
  const words = useWords();
  const draft = useSelect(selectDraft);
  const left = useSelect((state) =>
    fewestOf(runOfDraft(selectDraft(state)), selectCounting(state)),
  );
  const remark = useSelect((state) => remarkOn(state, words));
  const isLost = useSelect(({ screen }) => screen === 'lost');
  const carriesOn = useSelect(selectCarriesOn) && remark !== '';
  const { start, goal } = runOfDraft(draft).route;
  const counts = isLost && left > 0 && !isUnread(draft);
  const remaining = words.match.remaining(left, words.ends[draft.direction]);
  const [news, note] = isUnread(draft) ? [] : carriesOn ? [remark, remaining] : [remaining, remark];
  return (
    <div role="status" className={styles.outlook} data-counts={isLost}>
      <b>{news}</b>
      <p className={controls.note}>{note}</p>
      {counts && <p>{words.method.count(turnAt(start, goal))}</p>}
    </div>
  );
}
