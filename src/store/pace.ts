// How long a move takes, and what the caption has time to tell.

import { weakMapMemoize } from 'reselect';
import { FULL_MOVE_MS, timeOf } from '../core/pacing';
import { outlineOf, partAt, type Outline, type Part } from '../run/outline';
import { DEFAULT_SETTINGS, FASTEST_ANIMATED_SPEED } from '../saved/settings';
import { selectCounting, selectMade, selectMoveIndex, selectPlaying, selectRun } from './selectors';
import type { State } from './state';

/** Where there is no speed to choose. At a slower one, too, the caption names every move. */
const HAND_MOVE_MS = 700;
const LOOK_MS = 2400;
const CLOSE_LOOK_MS = 14_000;
export const READING_MS = 2000;

/** Until the person chooses, it is on for whoever has asked for no speed and no less motion. */
export function selectAuto({ settings, reducedMotion }: State): boolean {
  return settings.auto ?? (settings.speed === DEFAULT_SETTINGS.speed && !reducedMotion);
}

export function selectOutline(state: State): Outline {
  return outlineOf(selectRun(state), selectCounting(state));
}

const evenly = weakMapMemoize(({ list }: Outline, speed: number): number[] =>
  list.moves.map(() => speed),
);

/** The milliseconds that Play gives to each move of the list. */
export function selectDurations(state: State): readonly number[] {
  const outline = selectOutline(state);
  return selectAuto(state) ? outline.durations : evenly(outline, state.settings.speed);
}

export function playedSpeed(state: State, index: number): number {
  return selectDurations(state)[index] ?? FULL_MOVE_MS;
}

/** The milliseconds for the present move. A step by itself is never hurried. */
export function selectSpeed(state: State): number {
  const { playback, screen, settings } = state;
  if (playback.is === 'showing') return playback.isClose ? CLOSE_LOOK_MS : LOOK_MS;
  if (playback.is === 'rushing') return playback.speed;
  if (screen !== 'watch') return HAND_MOVE_MS;
  if (selectPlaying(state))
    return playedSpeed(state, selectMade(state) - Number('motion' in playback));
  const isAnimated = !selectAuto(state) && settings.speed >= FASTEST_ANIMATED_SPEED;
  return isAnimated ? settings.speed : FULL_MOVE_MS;
}

/** Playing too fast for any one move to be read, so nothing should flash to mark it. */
export function selectRacing(state: State): boolean {
  return selectPlaying(state) && selectSpeed(state) < FASTEST_ANIMATED_SPEED;
}

/** What the caption names in play: the move, the part under way, or else the whole. */
export type Subject = 'move' | Part | 'whole';

function subjectsOf(outline: Outline, speeds: readonly number[], named: number): Subject[] {
  const wanted = speeds.map((speed, at): Subject =>
    speed >= named ? 'move' : (partAt(outline, at) ?? 'whole'),
  );
  const subjects: Subject[] = [];
  for (let from = 0; from < speeds.length; from = subjects.length) {
    let to = from + 1;
    while (to < speeds.length && wanted[to] === wanted[from]) to++;
    const isBrief = (): boolean => timeOf(speeds.slice(from, to)) < READING_MS;
    let subject = wanted[from] ?? 'whole';
    if (subject !== 'move' && isBrief()) {
      subject = speeds.slice(from, to).every((speed) => speed >= FASTEST_ANIMATED_SPEED)
        ? 'move'
        : 'whole';
      if (subject === 'whole') while (to < speeds.length && isBrief()) to++;
    }
    subjects.push(...Array<Subject>(to - from).fill(subject));
  }
  return subjects;
}

const told = weakMapMemoize(subjectsOf);

/** A part is named only where it can stay for two seconds. */
export function selectSubject(state: State): Subject {
  if (!selectPlaying(state)) return 'move';
  const named = selectAuto(state) ? FULL_MOVE_MS : HAND_MOVE_MS;
  return (
    told(selectOutline(state), selectDurations(state), named)[selectMoveIndex(state)] ?? 'move'
  );
}
