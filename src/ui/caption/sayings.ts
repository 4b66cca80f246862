// What the captions of more than one screen say.

import { goalOf } from '../../core/goal';
import { turnAt } from '../../core/method';
import { ALL_OFF, positionWith, uniformity, type Position } from '../../core/position';
import type { Call } from '../../core/solver';
import type { Words } from '../../i18n/en';
import { countMade, listOf } from '../../run/list';
import { isFinished, positionOf, type Run } from '../../run/run';
import { selectDrawnMove, selectList, selectMade, selectRun } from '../../store/selectors';
import type { State } from '../../store/state';

export type Saying = readonly [heading: string, detail?: string, role?: 'alert'];

/** Every ring is off and some are to go on, so on a real toy the bar is in the other hand. */
export function selectLoose(state: State): boolean {
  const run = selectRun(state);
  const isLoose = positionOf(run) === ALL_OFF && run.route.goal !== ALL_OFF;
  return isLoose && state.playback.is !== 'gliding' && !selectDrawnMove(state);
}

/** What stands under a move: the goal of the call that it serves, or of none for a big ring. */
export function goalLine(state: State, { story }: Words, call: Call | null): string {
  if (!call) return story.wayIsClear;
  const goal = goalOf(selectRun(state).route.plan, call);
  return goal ? story.underMove(goal) : story.onTheWay;
}

export function solvedText(state: State, { caption }: Words): string {
  const { rings, goal } = selectRun(state).route;
  return caption.solved[uniformity(rings, goal) ?? 'other'];
}

export function counterText(state: State, { controls }: Words): string {
  return controls.counter(selectMade(state), selectList(state).moves.length);
}

/** The rings that `countText` counts, which get ticks. */
export function countedIn(run: Run): Position {
  return isFinished(run) ? ALL_OFF : positionWith(turnAt(positionOf(run), run.route.goal).counted);
}

/** Whose turn it is, by the count. */
export function countText(run: Run, { method }: Words): string {
  const { goal } = run.route;
  const next = listOf(run).moves[countMade(run)];
  return next ? method.count(turnAt(next.before, goal), goal === ALL_OFF, next) : '';
}
