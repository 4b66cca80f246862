import { distance } from '../core/gray';
import { allOn, reversed, toDigits, toggle, type Direction, type Position } from '../core/position';
import { MAX_TYPED_LENGTH, readPosition } from '../core/typedPosition';
import { draftPosition, matches, runOfDraft, startOf, type Draft } from '../run/draft';
import { enter, offer } from '../run/places';
import { followedTo, isFinished, positionOf, walkedTo, type Run } from '../run/run';
import { continueRun, replaceRun } from './runs';
import { selectDraft } from './selectors';
import { atRest, type State } from './state';

function edit(state: State, change: (draft: Draft) => Partial<Draft>): State {
  const draft = selectDraft(state);
  return atRest(enter(state, { ...draft, ...change(draft) }));
}

function showing({ rings, tapped }: Draft, position: Position): Partial<Draft> {
  return { tapped: (tapped & ~allOn(rings)) | position, text: toDigits(rings, position) };
}

/** Reports what is wrong with the typed text. No text is fine: the picture speaks for itself. */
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
  const typed = edit(state, () => ({ text }));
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
    // Text that only echoes the picture follows it; what the person typed is theirs.
    const echoes = draft.text === toDigits(draft.rings, draft.tapped & allOn(draft.rings));
    return { rings, text: echoes ? toDigits(rings, draft.tapped & allOn(rings)) : draft.text };
  });
}

/** Takes up a ring count that was typed where a position belongs. */
export function takeRingCount(state: State, rings: number): State {
  return setDraftRings(typeDraft(state, ''), rings);
}

/** Until a ring is tapped or typed, the toy is taken to be at the start of that way. */
export function setDraftDirection(state: State, direction: Direction): State {
  const isGuessed = state.screen === 'match' && selectDraft(state).text === '';

  return edit(state, () => (isGuessed ? startOf(direction) : { direction }));
}

/** Whether applying the draft carries on with the guide that is under way. */
export function selectCarriesOn(state: State): boolean {
  return state.open.guide !== null && matches(selectDraft(state), state.open.guide);
}

/** The guide under way, if the draft is of its toy and leads to its goal. */
export function selectGuideOfDraft(state: State): Run | null {
  const [{ guide }, { rings, goal }] = [state.open, runOfDraft(selectDraft(state)).route];
  return guide?.route.rings === rings && guide.route.goal === goal && !isFinished(guide)
    ? guide
    : null;
}

/** A toy this near to where the guide expected has slipped, and is not another toy. */
const LONGEST_SLIP = 8;

/** The guide at another position, with its count: along its list, or else out past its start. */
function guideAt(guide: Run, position: Position): Run {
  const { singles, goal } = guide.route;
  const cursor = singles.length - distance(position, goal);
  const along = followedTo(guide, Math.max(0, cursor));
  return positionOf(along) === position ? along : walkedTo(guide, position);
}

/** Applies the picture, unless there is typed text that it does not stand for. */
export function applyDraft(state: State): State {
  const refused = refuseText(state);
  if (refused) return refused;
  const applied: State = { ...atRest(state), draft: null, screen: 'guide' };
  if (selectCarriesOn(state)) return applied;
  const run = runOfDraft(selectDraft(state));
  const [{ start }, guide] = [run.route, selectGuideOfDraft(state)];
  if (guide) {
    const corrected = guideAt(guide, start);
    const isNear = distance(positionOf(guide), start) <= LONGEST_SLIP;
    const isOnList = corrected.route.detour.length <= guide.route.detour.length;
    if (isNear && isOnList) return continueRun(applied, corrected);
    if (guide.cursor > 0 && (isNear || state.screen === 'lost')) {
      return offer(continueRun(applied, corrected), 'guide', { screen: 'guide', run: guide });
    }
  }
  return replaceRun(applied, { screen: 'guide', run });
}

/** Enter in the text field, where an empty text is a fault unless a guide is waiting. */
export function applyTyped(state: State): State {
  if (selectDraft(state).text !== '' || selectCarriesOn(state)) return applyDraft(state);
  return { ...state, feedback: { kind: 'typo', error: { code: 'empty' } } };
}
