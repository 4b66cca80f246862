import type { Counting, Grouping } from '../core/counting';
import type { Move } from '../core/move';
import type { Position } from '../core/position';
import { draftOf, draftPosition, type Draft } from '../run/draft';
import type { Mode } from '../run/kept';
import { countMade, listOf } from '../run/list';
import { isFinished, positionOf, restarted, type Run } from '../run/run';
import type { Language } from '../saved/language';
import { FASTEST_ANIMATED_PACE, PACES, type Pace } from '../saved/settings';
import type { Motion, OwnScreen, State, Tempo } from './state';

// Each selector returns a primitive or an object of stable identity, as zustand needs.

/** Where there is no speed to choose. */
const HAND_MOVE_PACE: Pace = 700;
const HURRIED_SOLVE_MS = 35_000;

export function selectLanguage(state: State): Language {
  return state.linkLanguage ?? state.settings.language ?? state.browserLanguage;
}

/** The person's own screen, which is the one that is linked even during the lesson. */
export function selectOwnScreen({ screen }: State): OwnScreen {
  return screen.is === 'lesson' ? screen.from : screen;
}

export function selectMode(state: State): Mode {
  const screen = selectOwnScreen(state);
  return screen.is === 'match' ? 'guide' : screen.is;
}

export function selectRun({ screen, open }: State): Run {
  if (screen.is === 'lesson') return screen.run;
  return (
    (screen.is === 'match' ? (open.guide ?? open[screen.from]) : open[screen.is]) ?? open.watch
  );
}

/** The counting of the person's own screen. */
export function selectOwnCounting(state: State): Counting {
  const { linkCounting, settings } = state;
  return linkCounting?.screen === selectMode(state) ? linkCounting.counting : settings.counting;
}

export function selectCounting(state: State): Counting {
  return state.screen.is === 'lesson' ? 'single' : selectOwnCounting(state);
}

export function selectList(state: State): Grouping {
  return listOf(selectRun(state), selectCounting(state));
}

export function selectMade(state: State): number {
  return countMade(selectRun(state), selectCounting(state));
}

export function selectLeft(state: State): number {
  return selectList(state).moves.length - selectMade(state);
}

export function selectNext(state: State): Move | null {
  return selectList(state).moves[selectMade(state)] ?? null;
}

/** The motion of a move that has been made, under way or paused. */
export function selectMotion({ playback }: State): Motion | null {
  return 'motion' in playback ? playback.motion : null;
}

/** The move that the toy is drawn part of the way through. */
export function selectDrawnMove(state: State): Move | null {
  return 'move' in state.playback ? state.playback.move : (selectMotion(state)?.move ?? null);
}

export function selectTempo({ playback }: State): Tempo | null {
  return 'tempo' in playback ? playback.tempo : null;
}

export function selectPlaying(state: State): boolean {
  return selectTempo(state) !== null;
}

export function selectSpeaking({ playback }: State): boolean {
  return playback.is === 'speaking' && playback.running;
}

export function paceAt(state: State, tempo: Tempo | null): Pace {
  if (state.screen.is !== 'watch') return HAND_MOVE_PACE;
  if (tempo !== 'hurried') return state.settings.pace;
  const { length } = selectList(state).moves;
  return PACES.find((pace) => pace * length <= HURRIED_SOLVE_MS) ?? state.settings.pace;
}

export function selectPace(state: State): Pace {
  return paceAt(state, selectTempo(state));
}

/** Playing too fast for any one move to be read, so nothing should flash to mark it. */
export function selectRacing(state: State): boolean {
  return selectPlaying(state) && selectPace(state) < FASTEST_ANIMATED_PACE;
}

/** The goal is reached and the toy has come to rest. */
export function selectSolved(state: State): boolean {
  const landed = selectDrawnMove(state) === null && state.screen.is !== 'match';
  return landed && isFinished(selectRun(state));
}

/** Whether Watch is holding back a move. */
export function selectHoldsBack(state: State): boolean {
  return state.predicting && state.screen.is === 'watch' && !isFinished(selectRun(state));
}

/**
 * The index of the move that every part of the page speaks of: the one in motion, else the next,
 * or the last while the next is held back. It is −1 when that move is not in the list.
 */
export function selectMoveIndex(state: State): number {
  const made = selectMade(state);
  const motion = selectMotion(state);
  if (motion?.kind === 'back') return selectNext(state)?.after === motion.move.before ? made : -1;
  return motion || selectHoldsBack(state) ? made - 1 : made;
}

/** The same move's index in the solver's plan, negative in a detour. Of a pair it is the last half. */
export function selectPlanIndex(state: State): number {
  const index = selectMoveIndex(state);
  if (index < 0) return -1;
  const { singles, detour } = selectRun(state).route;
  return (selectList(state).bounds[index + 1] ?? singles.length + 1) - 1 - detour.length;
}

/** How many of the list's moves may be shown. */
export function selectRevealed(state: State): number {
  const conceals = state.screen.is === 'try' || selectHoldsBack(state);
  return conceals ? selectMade(state) : selectList(state).moves.length;
}

const untouchedDrafts = new WeakMap<Run, Draft>();

/** The rings entered on the matching screen, which until then show the run that it came from. */
export function selectDraft(state: State): Draft {
  if (state.draft) return state.draft;
  const run = selectRun({ ...state, screen: selectOwnScreen(state) });
  // Nobody is stuck on a solved toy, so a finished Watch run or game gives its start.
  const draft =
    untouchedDrafts.get(run) ??
    draftOf(isFinished(run) && run !== state.open.guide ? restarted(run) : run);
  untouchedDrafts.set(run, draft);
  return draft;
}

export function selectRings(state: State): number {
  return (state.screen.is === 'match' ? selectDraft(state) : selectRun(state).route).rings;
}

export function selectPosition(state: State): Position {
  if (state.screen.is === 'match') return draftPosition(selectDraft(state));
  return positionOf(selectRun(state));
}
