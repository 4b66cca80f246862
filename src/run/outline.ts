// A run as Watch tells it: its biggest parts, and how long Auto gives each move.

import { weakMapMemoize } from 'reselect';
import { movesWithin, type Counting, type Grouping } from '../core/counting';
import { FULL_MOVE_MS, autoDurations } from '../core/auto';
import { listOf } from './list';
import type { Route } from './route';
import type { Run } from './run';
import { allSteps, type GuideStep } from './steps';

/** A call or a single move, from one index of the list up to another. */
export interface TimelinePart extends GuideStep {
  readonly from: number;
  readonly to: number;
}

export interface Outline {
  readonly list: Grouping;
  /**
   * The biggest steps of the shortest way. For a whole solve they are the four lines of clean or
   * fill.
   */
  readonly parts: readonly TimelinePart[];
  readonly durations: readonly number[];
}

const draw = weakMapMemoize((list: Grouping, route: Route, counting: Counting): Outline => {
  const whole = allSteps(route, route.rings - 1, counting);
  const only = whole.length === 1 && whole[0]?.call;
  const steps = only ? allSteps(route, only.rings - 1, counting) : whole;
  const strayed = movesWithin(list, route.detour.length);
  const ends = [strayed, ...steps.map(({ end }) => movesWithin(list, end))];
  const ahead = list.moves.slice(strayed);
  return {
    list,
    parts: steps.map((step, at) => ({ ...step, from: ends[at] ?? 0, to: ends[at + 1] ?? 0 })),
    durations: [...Array<number>(strayed).fill(FULL_MOVE_MS), ...autoDurations(ahead)],
  };
});

/** The same object is returned as the cursor moves along the list. */
export function outlineOf(run: Run): Outline {
  return draw(listOf(run), run.route, run.counting);
}
