import type { Counting, Grouping } from '../core/counting';
import type { Move } from '../core/move';
import { allOn, allRings, type Position } from '../core/position';
import { readPosition } from '../core/typedPosition';
import type { Contest } from './bests';
import type { Language } from './language';
import { countMade, listOf } from './list';
import { directionOf, isFinished, isFull, positionOf } from './run';
import { FASTEST_ANIMATED_PACE } from './settings';
import type { Draft, Motion, State } from './state';

// Each selector returns a primitive or an object of stable identity, as zustand needs.

export function selectLanguage(state: State): Language {
  return state.linkLanguage ?? state.settings.language ?? state.browserLanguage;
}

export function selectCounting(state: State): Counting {
  return state.lesson ? 'single' : state.settings.counting;
}

export function selectList(state: State): Grouping {
  return listOf(state.run, selectCounting(state));
}

export function selectMade(state: State): number {
  return countMade(state.run, selectCounting(state));
}

export function selectLeft(state: State): number {
  return selectList(state).moves.length - selectMade(state);
}

export function selectNext(state: State): Move | null {
  return selectList(state).moves[selectMade(state)] ?? null;
}

/** The motion under way or paused. */
export function selectMotion(state: State): Motion | null {
  return state.phase === 'rest' ? null : state.motion;
}

/** The index of the move that every part of the page speaks of: the one in motion, else the next. */
export function selectPresent(state: State): number {
  const made = selectMade(state);
  const motion = selectMotion(state);
  if (motion?.kind === 'forward') return made - 1;
  // A wrong move that is being undone is no longer in the list.
  return motion?.kind === 'back' && selectNext(state)?.after !== motion.move.before ? -1 : made;
}

/** The goal is reached and the toy has come to rest. */
export function selectSolved(state: State): boolean {
  return isFinished(state.run) && state.phase === 'rest';
}

/** Whether whatever gives away the moves ahead must be hidden. */
export function selectConcealed(state: State): boolean {
  return state.mode === 'try';
}

/** Concealed, and with something still to conceal. */
export function selectHidesMoves(state: State): boolean {
  return selectConcealed(state) && !selectSolved(state);
}

export function selectAnimates(state: State): boolean {
  return !state.reducedMotion && state.settings.pace >= FASTEST_ANIMATED_PACE;
}

/** Playing too fast for any one move to be read, so nothing should flash to mark it. */
export function selectRacing(state: State): boolean {
  return state.playing && state.settings.pace < FASTEST_ANIMATED_PACE;
}

export function draftPosition({ text, rings, tapped }: Draft): Position {
  const reading = readPosition(text, rings);
  return reading.ok ? reading.value : tapped & allOn(rings);
}

export function draftGoal({ rings, direction }: Draft): Position {
  return allRings(rings, direction);
}

/** Whether there is typed text that the picture does not stand for. */
export function isUnread({ text, rings }: Draft): boolean {
  return text !== '' && !readPosition(text, rings).ok;
}

export function selectShownRings(state: State): number {
  return state.draft?.rings ?? state.run.route.rings;
}

export function selectShownPosition(state: State): Position {
  return state.draft ? draftPosition(state.draft) : positionOf(state.run);
}

export function selectShownGoal({ draft, run }: State): Position {
  return draft ? draftGoal(draft) : run.route.goal;
}

export function contestOf(state: State): Contest {
  const { run } = state;
  return { rings: run.route.rings, direction: directionOf(run), counting: selectCounting(state) };
}

export function selectCountsForBest({ run, lesson }: State): boolean {
  return isFull(run) && !run.helped && lesson === null;
}

/** The stopwatch runs from the first hand move to the finish, where its time is of use. */
export function selectTiming(state: State): boolean {
  const { run, draft } = state;
  const wanted = selectConcealed(state) || selectCountsForBest(state);
  return wanted && draft === null && run.byHand.length > 0 && !isFinished(run);
}

/** The next move, when the toy should point it out: for a hint, or to someone following along. */
export function selectPointedMove(state: State): Move | null {
  const { mode, feedback, playing, phase, draft } = state;
  const following = mode === 'follow' && feedback?.kind !== 'refusal' && !playing && !draft;
  return phase === 'rest' && (following || feedback?.kind === 'hint') ? selectNext(state) : null;
}

/** How many of the list's moves may be shown. */
export function selectRevealed(state: State): number {
  return selectConcealed(state) ? selectMade(state) : selectList(state).moves.length;
}
