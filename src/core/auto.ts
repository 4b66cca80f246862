// Auto: how long Play gives each move, so that a whole solve is worth watching to its end.

import type { Move } from './move';

/** Milliseconds for a move that plays in full. */
export const FULL_MOVE_MS = 1200;
/** A plan of up to so many moves is not hurried at all. */
export const UNHURRIED = 21;
/** The biggest ring's move is the best sight of a hurried solve. */
const BIGGEST_MOVE_MS = 3000;
const BIG_RINGS = 3;
const AT_EACH_END = 3;
/** A move takes at least this share of the time of the one beside it. */
const EASING = 0.56;
/** What a plan gains in time when it is e times as long, which gives nine rings 54 s. */
const MS_FOR_LENGTH = 10_300;

export function timeOf(durations: readonly number[]): number {
  return durations.reduce((sum, duration) => sum + duration, 0);
}

/** The milliseconds for each move. The ends and the big rings play in full, and the rest hurry. */
export function autoDurations(moves: readonly Move[]): number[] {
  const { length } = moves;
  if (length <= UNHURRIED) return moves.map(() => FULL_MOVE_MS);

  const biggestFirst = [...new Set(moves.map(({ ring }) => ring))].sort((a, b) => b - a);
  const bigRings = biggestFirst.slice(0, BIG_RINGS);
  const inFull = moves.flatMap(({ ring }, at) =>
    bigRings.includes(ring) || Math.min(at, length - 1 - at) < AT_EACH_END ? [at] : [],
  );
  const eased = moves.map(({ ring }, at) => {
    const gap = Math.min(...inFull.map((full) => Math.abs(full - at)));
    return ring === bigRings[0] ? BIGGEST_MOVE_MS : FULL_MOVE_MS * EASING ** gap;
  });
  const atLeast = (least: number): number[] => eased.map((duration) => Math.max(duration, least));

  // A binary search for the hurried moves' time, at which the whole takes as long as is wanted.
  const wanted = UNHURRIED * FULL_MOVE_MS + MS_FOR_LENGTH * Math.log(length / UNHURRIED);
  let least = FULL_MOVE_MS / 2;
  for (let step = least / 2; step > 0.001; step /= 2) {
    least += timeOf(atLeast(least)) < wanted ? step : -step;
  }
  return atLeast(least);
}
