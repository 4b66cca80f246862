// Watch's caption tells one thing at a time: a move, or a part, or the whole.

import type { Move } from '../../core/move';
import { timeOf } from '../../core/pacing';
import { ALL_OFF, highestRingOn, uniformity } from '../../core/position';
import { callAlong, reasonOf } from '../../core/reason';
import type { Words } from '../../i18n/en';
import { isInsidePair } from '../../run/list';
import { partAt, type Part } from '../../run/outline';
import { fewestOf, isFull } from '../../run/run';
import {
  READING_MS,
  selectDurations,
  selectOutline,
  selectSpeed,
  selectSubject,
} from '../../store/pace';
import {
  selectCounting,
  selectDrawnMove,
  selectFirstWrong,
  selectHoldsBack,
  selectLeft,
  selectMade,
  selectMotion,
  selectMoveIndex,
  selectNext,
  selectPlanIndex,
  selectPlaying,
} from '../../store/selectors';
import type { State } from '../../store/state';
import { heard } from '../caption/Announcer';
import { hintText, progressText, solvedText, type Saying } from '../caption/captionText';

const MINUTE_MS = 60_000;
/** Rings 1 and 2 have no way to clear that is worth telling. */
const LEAST_EVENT = 3;
const LINES = 4;

function partText({ call }: Part, { open }: State, words: Words): Saying {
  if (!call) return [words.caption.playing];
  const reason = words.reason(reasonOf(open.watch.route.plan, call));
  return [words.caption.part(call.rings, call.direction), words.alone(reason)];
}

function isEvent({ ring }: Move, state: State): boolean {
  return ring >= Math.max(LEAST_EVENT, selectOutline(state).bigRing);
}

/** What stands under a move. None of it goes the other way. */
function detailOf(move: Move, state: State, words: Words): string {
  const { caption } = words;
  const run = state.open.watch;
  const [index, { moves }] = [selectMoveIndex(state), selectOutline(state).list];
  if (state.feedback?.kind === 'wrongWay') return caption.wrongWay;
  if (selectCounting(state) === 'paired' && isInsidePair(run)) return caption.splitPair;
  if (selectPlanIndex(state) < 0) {
    if (!run.route.isReplay) return '';
    return index === selectFirstWrong(state) ? caption.firstWrong : caption.wasted;
  }
  if (isEvent(move, state)) {
    const waited = index - 1 - moves.slice(0, index).findLastIndex(({ ring }) => ring >= move.ring);
    return caption.cleared(waited, moves.length - index - 1);
  }
  if (selectPlaying(state) && selectSpeed(state) < READING_MS) {
    const aim = highestRingOn(move.before ^ run.route.goal);
    return aim >= LEAST_EVENT ? caption.toward(aim) : '';
  }
  const call = callAlong(run.route.plan, selectPlanIndex(state));
  if (!call) return '';
  const reason = words.reason(reasonOf(run.route.plan, call));
  if (call.rings === 1) return words.alone(reason);
  return words.clauses(words.game.shortcut(call.rings, call.direction), reason);
}

function openingText(state: State, words: Words): Saying {
  const { caption } = words;
  const run = state.open.watch;
  const { rings, start, goal } = run.route;
  if (!isFull(run)) return [caption.goal(uniformity(rings, goal), selectLeft(state))];
  const time = timeOf(selectDurations(state));
  const what = words.sentences(caption.what, time < MINUTE_MS ? caption.inAMinute : '');
  return [caption.opening(rings, selectLeft(state)), start === ALL_OFF ? caption.loose : what];
}

function resultText(state: State, { caption }: Words): string {
  const [made, firstWrong] = [selectMade(state), selectFirstWrong(state)];
  const { route } = state.open.watch;
  const sizes = selectOutline(state).parts.map(({ from, to }) => to - from);
  if (made === 0) return caption.nothingToDo;
  if (firstWrong >= 0) return caption.wentWrong(made, firstWrong + 1);
  const fewest = fewestOf(state.open.watch, selectCounting(state));
  const isSum = made === fewest && sizes.length === LINES && uniformity(route.rings, route.goal);
  return isSum ? caption.sum(sizes, made) : caption.compared(made, fewest);
}

/** The answer to a guess stands over the next question, and never under it. */
function predictText(state: State, { caption }: Words): Saying {
  const { feedback } = state;
  if (feedback?.kind !== 'guess') return [caption.predict, caption.answerBy];
  return [caption.guessed(feedback.ring, feedback.right), caption.predict];
}

export function watchText(state: State, words: Words): Saying {
  const { caption } = words;
  const { route, cursor } = state.open.watch;
  const [drawn, next] = [selectDrawnMove(state), selectNext(state)];
  const move = drawn ?? next;
  const subject = selectSubject(state);
  if (!move) return [solvedText(state, words), resultText(state, words)];
  if (state.feedback?.kind === 'hint') return hintText(state, words);
  if (selectHoldsBack(state) && (!drawn || state.feedback)) return predictText(state, words);
  if (subject === 'whole') return [caption.whole[uniformity(route.rings, route.goal) ?? 'other']];
  if (subject !== 'move') return partText(subject, state, words);
  if (selectMotion(state)?.kind === 'back') return [caption.undoing(move)];
  if (selectHoldsBack(state) || state.playback.is === 'dragging') return [caption.doing(move)];
  const playing = selectPlaying(state);
  if (cursor === 0 && !playing && !route.isReplay) return openingText(state, words);
  return [drawn ? caption.doing(move) : caption.next(move), detailOf(move, state, words)];
}

/** In play a screen reader hears the parts and the big rings, and not every move. */
export function watchHeard(state: State, words: Words): string {
  if (!selectPlaying(state)) return heard(state, words, watchText, progressText(state, words));
  const outline = selectOutline(state);
  const [index, subject] = [selectMoveIndex(state), selectSubject(state)];
  const move = outline.list.moves[index];
  if (subject === 'move' && move && isEvent(move, state)) return words.caption.doing(move);
  const part = subject === 'whole' ? null : partAt(outline, index);
  return part ? partText(part, state, words).join('; ') : words.caption.playing;
}
