import { weakMapMemoize } from 'reselect';
import type { Counting, Grouping } from '../core/counting';
import type { Move } from '../core/move';
import type { Position } from '../core/position';
import type { Refusal } from '../core/rule';
import { draftOf, draftPosition, type Draft } from '../run/draft';
import { countMade, listOf } from '../run/list';
import { leadsAway } from '../run/route';
import { isFinished, positionOf, restarted, type Run, type RunScreen } from '../run/run';
import type { Language } from '../saved/language';
import { Settings } from '../saved/settings';
import { SCREENS, type Screen } from './screens';
import type { Motion, State } from './state';

// Each selector returns a primitive or an object of stable identity, as zustand needs.

const overlaid = weakMapMemoize((settings: Settings, asked: Partial<Settings>) => ({
  ...settings,
  ...asked,
}));

/** The saved settings, and over them what this tab's link asked for. New runs start from these. */
export function selectDefaults({ settings, asked }: State): Settings {
  return overlaid(settings, asked);
}

export function selectLanguage(state: State): Language {
  return selectDefaults(state).language ?? state.browserLanguage;
}

export function selectScreen({ screen }: State): (typeof SCREENS)[Screen] {
  return SCREENS[screen];
}

/** The screen whose run is showing, or that Learn was opened from. */
export function selectRunScreen({ screen, previous }: State): RunScreen {
  return SCREENS[screen].run ?? SCREENS[previous].run ?? 'watch';
}

export function selectMatching(state: State): boolean {
  return selectScreen(state).rings === 'matches';
}

/** Why is open, with the call stack under the toy. */
export function selectShowsWhy({ screen, tab, playback }: State): boolean {
  return screen === 'watch' && tab === 'why' && playback.is !== 'showing';
}

/** Matching with no guide begins from the toy in Watch. */
export function selectRun({ screen, open, learn }: State): Run {
  const own = SCREENS[screen].run;
  return own ? (open[own] ?? open.watch) : learn.run;
}

export function selectAtStart(state: State): boolean {
  return selectRun(state).cursor === 0;
}

export function selectFinished(state: State): boolean {
  return isFinished(selectRun(state));
}

export function selectCounting(state: State): Counting {
  return selectRun(state).counting;
}

export function selectList(state: State): Grouping {
  return listOf(selectRun(state));
}

export function selectMade(state: State): number {
  return countMade(selectRun(state));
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
  const { playback } = state;
  if (playback.is === 'showing') return playback.moves[playback.at] ?? null;
  return 'move' in playback ? playback.move : (selectMotion(state)?.move ?? null);
}

/** The position that the toy is drawn in, or is on its way to. */
export function selectDrawnPosition(state: State): Position {
  const { playback } = state;
  if (!('moves' in playback)) return selectPosition(state);
  const move = playback.moves[playback.at];
  return (playback.is === 'rushing' ? move?.after : move?.before) ?? selectPosition(state);
}

export function selectRefusal({ feedback }: State): Refusal | null {
  return feedback?.kind === 'refusal' ? feedback.refusal : null;
}

export function selectPlaying({ playback }: State): boolean {
  return playback.is === 'ticking' || (playback.is === 'moving' && playback.playing);
}

/** The goal is reached and the toy has come to rest. */
export function selectSolved(state: State): boolean {
  const { is } = state.playback;
  const landed = (is === 'resting' || is === 'scrubbing') && !selectMatching(state);
  return landed && selectFinished(state);
}

/**
 * The index of the move that every part of the page speaks of: the one in motion, or else the next.
 * It is −1 when that move is not in the list.
 */
export function selectMoveIndex(state: State): number {
  const made = selectMade(state);
  const motion = selectMotion(state);
  if (motion?.kind === 'back') return selectNext(state)?.after === motion.move.before ? made : -1;
  return motion || selectPlaying(state) ? made - 1 : made;
}

/**
 * The index of that same move in the solver's plan, or a negative number in a detour. For a pair it
 * is the second half's.
 */
export function selectPlanIndex(state: State): number {
  const index = selectMoveIndex(state);
  if (index < 0) return -1;
  const { singles, detour } = selectRun(state).route;
  return (selectList(state).bounds[index + 1] ?? singles.length + 1) - 1 - detour.length;
}

/** How many of the list's moves may be shown. The game hides those that are still to come. */
export function selectRevealed(state: State): number {
  const conceals = selectScreen(state).ahead === 'hidden';
  return conceals ? selectMade(state) : selectList(state).moves.length;
}

/** In a game under review, the index in the list of the first move that led away; otherwise −1. */
export function selectFirstWrong(state: State): number {
  const { isReplay, goal } = selectRun(state).route;
  return isReplay ? selectList(state).moves.findIndex((move) => leadsAway(move, goal)) : -1;
}

// Matching starts from the run on show. Nobody needs help with a solved toy, so a finished Watch
// run gives its start.
const untouchedDraft = weakMapMemoize((run: Run): Draft =>
  draftOf(isFinished(run) && run.screen === 'watch' ? restarted(run) : run),
);

/** The rings being matched. Until one is changed, they are those of the guide, or else of Watch. */
export function selectDraft(state: State): Draft {
  return state.draft ?? untouchedDraft(selectRun(state));
}

export function selectRings(state: State): number {
  return (selectMatching(state) ? selectDraft(state) : selectRun(state).route).rings;
}

export function selectPosition(state: State): Position {
  if (selectMatching(state)) return draftPosition(selectDraft(state));
  return positionOf(selectRun(state));
}
