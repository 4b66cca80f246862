import { fewestMoves } from '../../core/counting';
import { distance } from '../../core/gray';
import type { Words } from '../../i18n/en';
import { isUnread } from '../../run/draft';
import { countMade } from '../../run/list';
import { positionOf } from '../../run/run';
import { selectContinuedGuide } from '../../store/match/applying';
import { selectCorrects, selectDraft, selectDraftRun } from '../../store/match/matching';
import { selectPosition, selectRun } from '../../store/selectors';
import type { State } from '../../store/state';
import { countText, type Saying } from '../caption/sayings';
import { spoken } from '../format';

/** How the picture stands to the guide under way. */
function remarkText(state: State, { match }: Words): string {
  const guide = selectContinuedGuide(state);
  if (!guide) return '';
  const { rings, start, goal } = selectRun(state).route;
  const expected = positionOf(guide);
  if (start === expected) return guide.cursor > 0 ? match.carriesOn(countMade(guide)) : '';
  const isAhead = distance(start, goal) < distance(expected, goal);
  return match.offBy(fewestMoves(rings, expected, start, guide.counting), isAhead);
}

/** Someone who is lost is told whose turn it is, and someone who types how it was read. */
export function matchText(state: State, words: Words, isTyping: boolean): Saying {
  const { match, sentences } = words;
  const { feedback } = state;
  const draft = selectDraft(state);
  if (feedback?.kind === 'typo') return [match.unread, match.error(feedback.error), 'alert'];
  if (isUnread(draft) || (isTyping && draft.text === ''))
    return [match.typeIt, match.order(draft.rings)];
  // Digits that taps have filled in need no reading out.
  const isTyped = isTyping || !/^[01]*$/.test(draft.text);
  const readAs = isTyped && match.readAs(spoken(words, draft.rings, selectPosition(state)));
  const count = selectCorrects(state) && !isTyping && countText(selectDraftRun(state), words);
  return [
    isTyping ? match.typeIt : match.title,
    sentences(count || readAs || match.whatIsOn, remarkText(state, words)),
  ];
}
