// What the captions of more than one screen say.

import { goalOf, type Goal } from '../../core/goal';
import { turnAt } from '../../core/method';
import { ALL_OFF, ringNumbers, uniformity } from '../../core/position';
import type { Words } from '../../i18n/en';
import { countMade, listOf } from '../../run/list';
import { positionOf, type Run } from '../../run/run';
import { ringAimedAt } from '../../run/steps';
import {
  selectDrawnMove,
  selectList,
  selectMade,
  selectMatching,
  selectNext,
  selectPlanIndex,
  selectRun,
  selectScreen,
} from '../../store/selectors';
import type { State } from '../../store/state';
import { selectCallTold } from '../../store/story';

export type Saying = readonly [headline: string, detail?: string];

/** Every ring is off and some are to go on, so on a real toy the bar is in the other hand. */
export function selectLoose(state: State): boolean {
  const run = selectRun(state);
  const isLoose = positionOf(run) === ALL_OFF && run.route.goal !== ALL_OFF;
  return (
    isLoose && state.playback.is !== 'rushing' && !selectMatching(state) && !selectDrawnMove(state)
  );
}

/** The goal that the caption names. Only Watch and the guide have one, and not while they say something else. */
export function selectGoalTold(state: State): Goal | null {
  const { screen, playback, feedback } = state;
  const run = selectRun(state);
  const isOpening = screen === 'watch' && run.cursor === 0;
  const saysOther = isOpening || feedback || selectLoose(state) || playback.is === 'showing';
  const call = selectScreen(state).ahead !== 'hidden' && !saysOther && selectCallTold(state);
  return call ? goalOf(run.route.plan, call) : null;
}

/** What stands under a move: the goal that it serves. */
export function goalLine(state: State, { story }: Words): string {
  const { plan } = selectRun(state).route;
  const call = selectCallTold(state);
  if (!call) return selectPlanIndex(state) < 0 ? '' : story.wayIsClear;
  const goal = goalOf(plan, call);
  return goal ? story.underMove(goal) : story.onTheWay;
}

export function solvedText(state: State, { caption }: Words): string {
  const { rings, goal } = selectRun(state).route;
  return caption.solved[uniformity(rings, goal) ?? 'other'];
}

export function counterText(state: State, { controls }: Words): string {
  return controls.counter(selectMade(state), selectList(state).moves.length);
}

/** Whose turn it is, by the count. */
export function countText(run: Run, { method }: Words): string {
  const { rings, goal } = run.route;
  const next = listOf(run).moves[countMade(run)];
  return next ? method.count(turnAt(next.before, goal), uniformity(rings, goal), next) : '';
}

export function hintText(state: State, words: Words): Saying {
  const next = selectNext(state);
  return [next ? words.caption.hint(next) : '', countText(selectRun(state), words)];
}

/** Names the big rings that are done and will not move again. */
export function settledText(state: State, { caption }: Words): string {
  const run = selectRun(state);
  const settled = ringNumbers(run.route.rings).filter((ring) => ring > ringAimedAt(run));
  const end = uniformity(run.route.rings, run.route.goal);
  return settled.length > 0 ? caption.settled(settled, end) : '';
}
