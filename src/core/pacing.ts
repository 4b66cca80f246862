// Auto: how long Play gives each move, so that a whole solve is worth watching to its end.

import type { Move } from './move';

/** Milliseconds for a move that plays in full. */
export const FULL_MOVE_MS = 1200;
/** A plan of up to so many moves is not hurried at all. */
const UNHURRIED = 21;
const BIG_RINGS = 3;
const AT_EACH_END = 3;
/** A move takes at least this share of the time of the one beside it. */
const EASING = 0.56;
/** What a plan gains in time when it is e times as long, which gives nine rings 52 s. */
const MS_FOR_LENGTH = 9500;

/** The least of the three biggest rings that move. */
export function leastBigRing(moves: readonly Move[]): number {
  const rings = [...new Set(moves.map(({ ring }) => ring))].sort((a, b) => b - a);
  return Math.min(...rings.slice(0, BIG_RINGS));
}

export function timeOf(durations: readonly number[]): number {
  return durations.reduce((sum, duration) => sum + duration, 0);
}

export function autoDurations(moves: readonly Move[]): number[] {
  const [{ length }, big] = [moves, leastBigRing(moves)];
  const inFull = moves.flatMap(({ ring }, at) =>
    length <= UNHURRIED || ring >= big || Math.min(at, length - 1 - at) < AT_EACH_END ? [at] : [],
  );
  const eased = moves.map(
    (_, at) => FULL_MOVE_MS * EASING ** Math.min(...inFull.map((full) => Math.abs(full - at))),
  );
  const wanted = UNHURRIED * FULL_MOVE_MS + MS_FOR_LENGTH * Math.log(length / UNHURRIED);
  const atLeast = (least: number): number[] => eased.map((duration) => Math.max(duration, least));
  // Halves its way to the hurried moves' pace, at which the whole takes as long as is wanted.
  let least = FULL_MOVE_MS / 2;
  for (let step = least / 2; step > 0.001; step /= 2) {
    least += timeOf(atLeast(least)) < wanted ? step : -step;
  }
  return atLeast(least);
}
