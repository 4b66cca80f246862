// What the caption has time to tell while Play runs.

import { weakMapMemoize } from 'reselect';
import type { Grouping } from '../../core/counting';
import { callServed } from '../../core/goal';
import { UNHURRIED, timeOf } from '../../core/auto';
import { MOST_RINGS } from '../../core/position';
import type { Call } from '../../core/solver';
import type { Route } from '../../run/route';
import {
  selectList,
  selectMoveIndex,
  selectPlanIndex,
  selectPlaying,
  selectRun,
} from '../selectors';
import { selectAuto, selectDurations, selectMoveMs } from '../speed';
import type { State } from '../state';

/** A goal's heading stays at least this long. */
const READING_MS = 2000;
/** A move that takes this long can have a heading of its own. */
const NAMED_MOVE_MS = 700;

/** For each move of the list, the call that it serves, or null where the move itself is told. */
type Story = (Call | null)[];

function storyOf(route: Route, list: Grouping, durations: readonly number[], least: number): Story {
  const callAt = (index: number): Call | null =>
    callServed(route.plan, (list.bounds[index] ?? 0) - route.detour.length, least);
  // A big ring that goes by too fast to be named is told with the call that cleared its way.
  return durations.map((ms, at) => callAt(at) ?? (ms < NAMED_MOVE_MS ? callAt(at - 1) : null));
}

/** The first and the last goal may be brief, since a run can begin or end in the middle of one. */
function isReadable(story: Story, durations: readonly number[]): boolean {
  const calls = [...new Set(story)].filter(
    (call) => call && call !== story[0] && call !== story.at(-1),
  );
  return calls.every(
    (call) => timeOf(durations.filter((_, at) => story[at] === call)) >= READING_MS,
  );
}

/** The story with the most detail that can still be read. */
const readableStory = weakMapMemoize(
  (route: Route, list: Grouping, durations: readonly number[]): Story => {
    for (let leastRings = 1; ; leastRings++) {
      const story = storyOf(route, list, durations, leastRings);
      if (leastRings === MOST_RINGS || isReadable(story, durations)) return story;
    }
  },
);

/** Whether the heading names each move, with its goal under it. Otherwise it names the goal. */
export function selectNamesMoves(state: State): boolean {
  if (!selectPlaying(state) || selectPlanIndex(state) < 0) return true;
  const isHurried = selectAuto(state) && selectList(state).moves.length > UNHURRIED;
  return !isHurried && selectMoveMs(state) >= NAMED_MOVE_MS;
}

/** The call whose goal the caption names, if there is one. */
export function selectCallTold(state: State): Call | null {
  const { route } = selectRun(state);
  if (selectNamesMoves(state)) return callServed(route.plan, selectPlanIndex(state));
  const story = readableStory(route, selectList(state), selectDurations(state));
  return story[selectMoveIndex(state)] ?? null;
}
