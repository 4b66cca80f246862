import { weakMapMemoize } from 'reselect';
import { distance } from '../../core/gray';
import {
  MOST_RINGS,
  allOn,
  allRings,
  opposite,
  reversed,
  toDigits,
  toggle,
  type Direction,
  type Position,
} from '../../core/position';
import { MAX_TYPED_LENGTH, readPosition } from '../../core/typedPosition';
import { draftPosition, isUnread, runOfDraft, type Draft } from '../../run/draft';
import { followedTo, isFinished, positionOf, type Run } from '../../run/run';
import { beginRun, continueRun, showRun } from '../runs';
import { selectDefaults, selectDraft, selectRun } from '../selectors';
import { atRest, nextTime, type State } from '../state';

function edit(state: State, change: (draft: Draft) => Partial<Draft>): State {
  const draft = selectDraft(state);
  const edited = { ...draft, ...change(draft), touched: nextTime(state) };
  return { ...atRest(state), draft: edited, entered: edited };
}

function showing({ rings, tapped }: Draft, position: Position): Partial<Draft> {
  return { tapped: (tapped & ~allOn(rings)) | position, text: toDigits(rings, position) };
}

/** The state with a message about the typed text, or null if that is empty or can be read. */
function refuseText(state: State): State | null {
  const { text, rings } = selectDraft(state);
  const reading = readPosition(text, rings);
  if (text === '' || reading.ok) return null;
  return { ...state, feedback: { kind: 'typo', error: reading.error } };
}

export function tapDraft(state: State, ring: number): State {
  return edit(state, (draft) => showing(draft, toggle(draftPosition(draft), ring)));
}

export function typeDraft(state: State, text: string): State {
  // One character more than is read, so that an overlong text is still refused.
  const typed = edit(state, () => ({ text: text.slice(0, MAX_TYPED_LENGTH + 1) }));
  return (text.length > MAX_TYPED_LENGTH ? refuseText(typed) : null) ?? typed;
}

export function reverseDraft(state: State): State {
  return (
    refuseText(state) ??
    edit(state, (draft) => showing(draft, reversed(draft.rings, draftPosition(draft))))
  );
}

export function setDraftRings(state: State, rings: number): State {
  return edit(state, (draft) => {
    // Digits that came from tapping follow the new ring count. Text that was typed is left alone.
    const echoes = draft.text === toDigits(draft.rings, draft.tapped & allOn(draft.rings));
    return {
      rings,
      goal: null,
      text: echoes ? toDigits(rings, draft.tapped & allOn(rings)) : draft.text,
    };
  });
}

/**
 * For someone who typed "7 rings" where a position belongs: empties the field, and sets the toy's
 * size.
 */
export function takeRingCount(state: State, rings: number): State {
  return setDraftRings(typeDraft(state, ''), rings);
}

/** An untouched toy with every ring on cannot be put on, so it is taken to be the opposite one. */
export function draftGoing(draft: Draft, direction: Direction): Draft {
  const turned = { ...draft, direction, goal: null };
  const isAlreadyThere = draft.text === '' && isFinished(runOfDraft(turned));
  return isAlreadyThere ? { ...turned, tapped: allRings(MOST_RINGS, opposite(direction)) } : turned;
}

export function setDraftDirection(state: State, direction: Direction): State {
  return edit(state, (draft) => draftGoing(draft, direction));
}

const draftRun = weakMapMemoize(runOfDraft);

/** A guide from the rings in the picture. After I'm lost it keeps the old guide's counting and step size. */
export function selectDraftRun(state: State): Run {
  return draftRun(
    selectDraft(state),
    state.screen === 'lost' ? selectRun(state) : selectDefaults(state),
  );
}

/** The guide under way, if the draft is of its toy and leads to its goal. */
export function selectGuideOfDraft(state: State): Run | null {
  const { guide } = state.open;
  const { rings, goal } = selectDraftRun(state).route;
  return guide?.route.rings === rings && guide.route.goal === goal && !isFinished(guide)
    ? guide
    : null;
}

/** A lost person this near to where the guide expected has slipped, and goes on with that guide. */
const LONGEST_SLIP = 8;

/** The guide under way, moved to the picture, if that is on its way and near enough. */
function guideCarriedOn(state: State): Run | null {
  const guide = selectGuideOfDraft(state);
  if (!guide || isUnread(selectDraft(state))) return null;
  const { start, goal } = selectDraftRun(state).route;
  const cursor = guide.route.singles.length - distance(start, goal);
  const reach = state.screen === 'lost' ? LONGEST_SLIP : 0;
  if (cursor < 0 || Math.abs(cursor - guide.cursor) > reach) return null;
  const moved = followedTo(guide, cursor);
  return positionOf(moved) === start ? moved : null;
}

/** Opens the guide from the rings in the picture, unless the typed text cannot be read. */
export function applyDraft(state: State): State {
  const guide = guideCarriedOn(state);
  if (guide) return continueRun(showRun(state, guide), guide);
  return refuseText(state) ?? beginRun(state, 'guide', selectDraftRun(state));
}

/**
 * Enter in the text field. An empty field is a mistake, unless the picture shows where the guide
 * already is.
 */
export function applyTyped(state: State): State {
  if (selectDraft(state).text !== '' || guideCarriedOn(state)) return applyDraft(state);
  return { ...state, feedback: { kind: 'typo', error: { code: 'empty' } } };
}
