// Start from here: how a draft becomes a guide, or corrects one.

import { distance } from '../../core/gray';
import { holdsWork, sharesGoal } from '../../run/keeping';
import { followedTo, positionOf, type Run } from '../../run/run';
import {
  beginRun,
  continueRun,
  forgetLastScreen,
  runOn,
  saveRun,
  showRun,
  withNewId,
} from '../runs';
import { selectPosition, selectRun } from '../selectors';
import type { State } from '../state';
import {
  refuseText,
  selectCorrects,
  selectDraft,
  selectDraftRun,
  selectUnfinishedGuide,
} from './matching';

/** The guide that the draft corrects, or that it is just where. It is of one toy and goal with it. */
export function selectContinuedGuide(state: State): Run | null {
  const guide = selectCorrects(state) ? runOn(state, 'guide') : selectUnfinishedGuide(state);
  if (!guide || !sharesGoal(guide, selectRun(state))) return null;
  return selectCorrects(state) || positionOf(guide) === selectPosition(state) ? guide : null;
}

/** The guide goes on by its id, so that its link and its other tabs lead to it still. */
function continueGuide(state: State, guide: Run): State {
  const fresh = selectDraftRun(state);
  const { start, goal } = fresh.route;
  const cursor = guide.route.singles.length - distance(start, goal);
  const moved = followedTo(guide, Math.max(0, cursor));
  const shown = showRun(state, guide);
  if (positionOf(moved) === start) return continueRun(shown, moved);

  const { id, screen, firstStart = guide.route.start } = guide;
  const [corrected, copy] = withNewId(
    continueRun(shown, { ...fresh, id, screen, firstStart }),
    screen,
    guide,
  );
  return { ...(holdsWork(copy) ? saveRun(corrected, copy) : corrected), offer: copy };
}

/** Opens the guide from the rings in the picture, unless the typed text cannot be read. */
export function applyDraft(state: State): State {
  const guide = selectContinuedGuide(state);
  return (
    refuseText(state) ??
    forgetLastScreen(
      guide ? continueGuide(state, guide) : beginRun(state, 'guide', selectDraftRun(state)),
    )
  );
}

/** Enter in the text field. An empty field is a mistake, unless a guide is there to go on with. */
export function applyTyped(state: State): State {
  if (selectDraft(state).text !== '' || selectContinuedGuide(state)) return applyDraft(state);
  return { ...state, feedback: { kind: 'typo', error: { code: 'empty' } } };
}
