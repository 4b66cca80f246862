import {
  TOY_RINGS,
  allOn,
  reversed,
  toDigits,
  toggle,
  type Direction,
  type Position,
} from '../core/position';
import { MAX_TYPED_LENGTH, readPosition } from '../core/typedPosition';
import { atRest, begin } from './jump';
import { routeOf } from './route';
import { directionOf, newRun, positionOf } from './run';
import { draftGoal, draftPosition } from './selectors';
import type { Draft, State } from './state';

function edit(state: State, change: (draft: Draft) => Partial<Draft>): State {
  const { draft } = state;
  return draft ? { ...state, draft: { ...draft, ...change(draft) }, feedback: null } : state;
}

function showing({ rings, tapped }: Draft, position: Position): Partial<Draft> {
  return { tapped: (tapped & ~allOn(rings)) | position, text: toDigits(rings, position) };
}

/** Reports what is wrong with the typed text, or returns null if nothing is. */
function refuseText(state: State): State | null {
  const reading = state.draft && readPosition(state.draft.text, state.draft.rings);
  if (!reading || reading.ok) return null;
  return { ...state, feedback: { kind: 'typo', error: reading.error } };
}

/** The same, where no text at all is fine because the picture speaks for itself. */
function refuseDraft(state: State): State | null {
  return state.draft?.text === '' ? null : refuseText(state);
}

export function startMatching(state: State): State {
  const { run } = state;
  const { rings } = run.route;
  const draft = {
    rings,
    direction: directionOf(run),
    tapped: positionOf(run) | (allOn(TOY_RINGS) & ~allOn(rings)),
    text: '',
    wasMirrored: state.settings.mirrored,
  };
  return { ...atRest(state), draft };
}

export function cancelMatching(state: State): State {
  if (!state.draft) return state;
  const settings = { ...state.settings, mirrored: state.draft.wasMirrored };
  return { ...state, settings, draft: null, feedback: null };
}

export function tapDraft(state: State, ring: number): State {
  return edit(state, (draft) =>
    ring > draft.rings ? {} : showing(draft, toggle(draftPosition(draft), ring)),
  );
}

export function typeDraft(state: State, text: string): State {
  const typed = edit(state, () => ({ text }));
  return (text.length > MAX_TYPED_LENGTH ? refuseText(typed) : null) ?? typed;
}

export function reverseDraft(state: State): State {
  return (
    refuseDraft(state) ??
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

export function setDraftDirection(state: State, direction: Direction): State {
  return edit(state, () => ({ direction }));
}

/** Applies the picture, unless there is typed text that it does not stand for. */
export function applyDraft(state: State): State {
  const { draft } = state;
  if (!draft) return state;
  const refused = refuseDraft(state);
  if (refused) return refused;
  const route = routeOf(draft.rings, draftPosition(draft), draftGoal(draft));
  return begin(state, newRun(route), 'follow');
}

/** Enter in the text field, where an empty text is a fault too. */
export function applyTyped(state: State): State {
  return refuseText(state) ?? applyDraft(state);
}
