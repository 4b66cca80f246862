// Entering the position of a real toy, as a draft that touches no run.

import { weakMapMemoize } from 'reselect';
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
import { draftOf, draftPosition, enteredAt, runOfDraft, type Draft } from '../../run/draft';
import { isFinished, restarted, type Run } from '../../run/run';
import { leaveGuide } from '../guide/handsFree';
import { enter, runOn } from '../runs';
import { findScreen, screenOf, selectDefaults, selectRun } from '../selectors';
import { nextTime, type State } from '../state';

export function selectDraft(state: State): Draft {
  return screenOf(state, 'match').draft;
}

export function selectCorrects(state: State): boolean {
  return screenOf(state, 'match').corrects;
}

export function selectUnfinishedGuide(state: State): Run | null {
  const guide = runOn(state, 'guide');
  return guide && !isFinished(guide) ? guide : null;
}

const draftRun = weakMapMemoize(runOfDraft);

/** A guide from the rings in the picture, in the counting and the stride that it will have. */
export function selectDraftRun(state: State): Run {
  const corrected = selectCorrects(state) && runOn(state, 'guide');
  return draftRun(selectDraft(state), corrected || selectDefaults(state));
}

function showDraft(state: State, draft: Draft, corrects: boolean): State {
  return enter(state, { name: 'match', draft, run: runOfDraft(draft), corrects });
}

/** Rings that no guide has followed are there again. Otherwise they are the guide's, or Watch's. */
export function openMatch(state: State): State {
  const guide = runOn(state, 'guide');
  const isNewer = (draft: Draft): boolean => enteredAt(draft) > (guide?.touched ?? 0);
  const left = findScreen(state, 'match');
  if (left && isNewer(left.draft)) return enter(state, left);
  if (state.entered && isNewer(state.entered)) return showDraft(state, state.entered, false);
  // Nobody needs help with a solved toy, so a finished run in Watch gives its start.
  const watched = screenOf(state, 'watch').run;
  const source = guide ?? (isFinished(watched) ? restarted(watched) : watched);
  return showDraft(state, draftOf(source), false);
}

/** I'm lost. The picture begins as the position that the guide expects. */
export function openCorrection(state: State): State {
  const draft = { ...draftOf(selectRun(state)), touched: nextTime(state) };
  return showDraft(leaveGuide(state), draft, true);
}

/** Rings that were entered over a guide do not come back in its place. */
export function cancelMatch(state: State): State {
  const draft = selectDraft(state);
  if (!selectUnfinishedGuide(state) || draft.touched !== state.entered?.touched) return state;
  return { ...state, entered: { ...draft, touched: nextTime(state), isCancelled: true } };
}

function edit(state: State, change: (draft: Draft) => Partial<Draft>): State {
  const { draft, corrects } = screenOf(state, 'match');
  const edited = { ...draft, ...change(draft), touched: nextTime(state) };
  return showDraft(corrects ? state : { ...state, entered: edited }, edited, corrects);
}

function showing({ rings, tapped }: Draft, position: Position): Partial<Draft> {
  return { tapped: (tapped & ~allOn(rings)) | position, text: toDigits(rings, position) };
}

/** The state with a message about the typed text, or null if that is empty or can be read. */
export function refuseText(state: State): State | null {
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

/** Nobody means to take off an untouched toy that is all off, so that choice turns it all on. */
export function startsAfresh(draft: Draft, direction: Direction): boolean {
  const isAlreadyThere = isFinished(runOfDraft({ ...draft, direction, goal: null }));
  return draft.text === '' && direction !== draft.direction && isAlreadyThere;
}

export function setDraftDirection(state: State, direction: Direction): State {
  return edit(state, (draft) => ({
    direction,
    goal: null,
    tapped: startsAfresh(draft, direction)
      ? allRings(MOST_RINGS, opposite(direction))
      : draft.tapped,
  }));
}
