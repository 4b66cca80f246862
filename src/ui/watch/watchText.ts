// Watch's caption tells one thing at a time: a move and its goal, or while Play hurries, the goal.

import { goalOf } from '../../core/goal';
import type { Move } from '../../core/move';
import { timeOf } from '../../core/auto';
import { ALL_OFF, uniformity } from '../../core/position';
import type { Words } from '../../i18n/en';
import { isInsidePair } from '../../run/list';
import { fewestOf, isFull } from '../../run/run';
import {
  selectDrawnMove,
  selectLeft,
  selectList,
  selectMade,
  selectMotion,
  selectMoveIndex,
  selectPlanIndex,
  selectPlaying,
  selectRun,
} from '../../store/selectors';
import { selectDurations, selectOutline } from '../../store/speed';
import type { State } from '../../store/state';
import { selectCallTold, selectNamesMoves } from '../../store/watch/story';
import { selectFirstWrong } from '../../store/watch/watch';
import { heard } from '../caption/Announcer';
import { goalLine, counterText, solvedText, type Saying } from '../caption/sayings';

const MINUTE_MS = 60_000;
/** `fill` and `clean` each have four lines. */
const LINES = 4;

function underMove(state: State, words: Words): string {
  const { caption } = words;
  const run = selectRun(state);
  if (state.feedback?.kind === 'wrongWay') return caption.wrongWay;
  if (isInsidePair(run)) return caption.splitPair;
  if (selectPlanIndex(state) >= 0) return goalLine(state, words, selectCallTold(state));
  if (!run.route.isReplay) return '';
  return selectMoveIndex(state) === selectFirstWrong(state) ? caption.firstWrong : caption.wasted;
}

function storyText(move: Move, state: State, { story }: Words): Saying {
  const call = selectCallTold(state);
  if (!call) return [story.bigRing(move)];
  const goal = goalOf(selectRun(state).route.plan, call);
  return goal ? [story.heading(goal), story.because(goal)] : [story.onTheWay];
}

function openingText(state: State, words: Words): Saying {
  const { caption } = words;
  const run = selectRun(state);
  const { rings, start, goal } = run.route;
  if (!isFull(run)) return [caption.goal(uniformity(rings, goal), selectLeft(state))];
  const time = timeOf(selectDurations(state));
  const what = words.sentences(caption.what, time < MINUTE_MS ? caption.inAMinute : '');
  return [caption.opening(rings, selectLeft(state)), start === ALL_OFF ? caption.loose : what];
}

function resultText(state: State, { caption }: Words): string {
  const { route } = selectRun(state);
  const made = selectMade(state);
  const firstWrong = selectFirstWrong(state);
  if (made === 0) return caption.nothingToDo;
  if (route.isReplay) return caption.reviewed(made, firstWrong + 1);
  const sizes = selectOutline(state).parts.map(({ from, to }) => to - from);
  const fewest = fewestOf(selectRun(state));
  const isSum = made === fewest && sizes.length === LINES && uniformity(route.rings, route.goal);
  return isSum ? caption.sum(sizes, made) : caption.compared(made, fewest);
}

function selectMoveTold(state: State): Move | undefined {
  return selectDrawnMove(state) ?? selectList(state).moves[selectMoveIndex(state)];
}

export function watchText(state: State, words: Words): Saying {
  const { caption } = words;
  const { route, cursor } = selectRun(state);
  const move = selectMoveTold(state);
  if (!move) return [solvedText(state, words), resultText(state, words)];
  if (selectMotion(state)?.kind === 'back') return [caption.undoing(move)];
  if (state.playback.is === 'dragging') return [caption.doing(move)];
  if (!selectNamesMoves(state)) return storyText(move, state, words);
  if (cursor === 0 && !route.isReplay) return openingText(state, words);
  const isMoving = selectMotion(state) || selectPlaying(state);
  return [isMoving ? caption.doing(move) : caption.next(move), underMove(state, words)];
}

/** In play a screen reader hears the goals and the big rings, and not every move. */
export function watchHeard(state: State, words: Words): string {
  const move = selectMoveTold(state);
  if (!move || !selectPlaying(state))
    return heard(state, words, watchText, counterText(state, words));
  if (selectPlanIndex(state) < 0) return words.caption.playing;
  return storyText(move, state, words)[0];
}
