import { weakMapMemoize } from 'reselect';
import type { Counting, Grouping } from '../core/counting';
import type { Move } from '../core/move';
import type { Position } from '../core/position';
import type { Refusal } from '../core/rule';
import { countMade, listOf } from '../run/list';
import { isFinished, positionOf, type Run } from '../run/run';
import type { Language } from '../saved/language';
import type { Settings } from '../saved/settings';
import type { Screen, ScreenName } from './screens';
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

type ScreenNamed<Name extends ScreenName> = Extract<Screen, { name: Name }>;

/** This tab's screen of that name, whether it is showing or has been left. */
export function findScreen<Name extends ScreenName>(
  { screen, behind }: State,
  name: Name,
): ScreenNamed<Name> | undefined {
  return [screen, ...behind].find((it): it is ScreenNamed<Name> => it.name === name);
}

/** For a screen's own code, which runs only while the tab has that screen. */
export function screenOf<Name extends ScreenName>(state: State, name: Name): ScreenNamed<Name> {
  const screen = findScreen(state, name);
  if (!screen) throw new Error(`The tab has no screen named ${name}`);
  return screen;
}

export function selectRun({ screen }: State): Run {
  return screen.run;
}

export function selectRings(state: State): number {
  return selectRun(state).route.rings;
}

export function selectPosition(state: State): Position {
  return positionOf(selectRun(state));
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
  const { playback, showing } = state;
  if (showing) return showing.moves[showing.at] ?? null;
  return 'move' in playback ? playback.move : (selectMotion(state)?.move ?? null);
}

/** The position that the toy is drawn in, or is on its way to. */
export function selectDrawnPosition(state: State): Position {
  const { playback, showing } = state;
  const reached = playback.is === 'gliding' ? playback.moves[playback.at]?.after : undefined;
  return reached ?? showing?.moves[showing.at]?.before ?? selectPosition(state);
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
  return (is === 'resting' || is === 'scrubbing') && !state.showing && selectFinished(state);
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
