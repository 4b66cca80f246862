import { ALL_OFF, MOST_RINGS, highestRingOn, ringsOn, uniformity } from '../../core/position';
import { directionOfCall } from '../../core/solver';
import type { Words } from '../../i18n/en';

import { fewestOf, isFinished, isFull } from '../../run/run';
import { ringAimedAt, settledRings, type Instruction } from '../../run/steps';
import { selectStep } from '../../store/guide';
import { hintReason } from '../../store/reasons';
import {
  selectCounting,
  selectDrawnMove,
  selectHoldsBack,
  selectLeft,
  selectMade,
  selectMotion,
  selectNext,
  selectRun,
  selectScreen,
  selectSolved,
} from '../../store/selectors';
import { shortcutsIn } from '../../store/shortcuts';
import type { State } from '../../store/state';
import { clockTime } from '../format';

export type Saying = readonly [headline: string, detail?: string];

export function hintText(state: State, words: Words): Saying {
  return [restingText(state, words), newsText(state, words) ?? ''];
}

export function gameText(state: State, words: Words): Saying {
  return [headlineText(state, words), detailText(state, words)];
}

/** Nothing has been done yet, so the caption states the goal. */
export function selectUntouched(state: State): boolean {
  const run = selectRun(state);
  return run.cursor === 0 && state.playback.is === 'resting' && !state.feedback && !isFinished(run);
}

export function solvedText(state: State, { caption }: Words): string {
  const run = selectRun(state);
  const end = uniformity(run.route.rings, run.route.goal);
  const isSummit = state.screen === 'game' && isFull(run) && run.route.rings === MOST_RINGS;
  return isSummit && end ? caption.summit[end] : caption.solved[end ?? 'other'];
}

export function stepText({ call, first }: Instruction, words: Words): string {
  return call ? words.guide.step(call.rings, directionOfCall(call)) : words.move(first);
}

export function stepDetail({ moves, first }: Instruction, { guide }: Words): string {
  return guide.stepDetail(moves.length, first);
}

/** Progress, by what has been won. */
export function settledText(state: State, { caption }: Words): string {
  const run = selectRun(state);
  const settled = settledRings(run);
  const end = uniformity(run.route.rings, run.route.goal);
  return settled.length > 0 ? caption.settled(settled, end) : '';
}

/** Levels this long are told as a row of milestones. */
const SHORTEST_LONG_LEVEL = 5;

function milestoneText(state: State, words: Words): string {
  const run = selectRun(state);
  const aim = ringAimedAt(run);
  if (run.route.rings < SHORTEST_LONG_LEVEL || aim === 0) return '';
  return words.sentences(settledText(state, words), words.caption.nextMilestone(aim));
}

/** What there is to say of the toy at rest. */
export function restingText(state: State, words: Words): string {
  const { caption } = words;
  const next = selectNext(state);
  if (!next) return solvedText(state, words);
  if (state.feedback?.kind === 'hint') return caption.hint(next);
  if (selectHoldsBack(state)) return caption.predict;
  if (selectScreen(state).ahead === 'hidden') return caption.yourMove;
  const step = state.screen === 'guide' ? selectStep(state) : null;
  return step?.call ? `${stepText(step, words)}; ${stepDetail(step, words)}` : caption.next(next);
}

function headlineText(state: State, words: Words): string {
  const { caption } = words;
  const { playback } = state;
  const [first, last] = playback.is === 'rushing' ? [playback.moves[0], playback.moves.at(-1)] : [];
  if (first && last) {
    return words.game.shortcut(highestRingOn(first.before ^ last.after), last.direction);
  }
  const move = selectDrawnMove(state);
  if (move)
    return selectMotion(state)?.kind === 'back' ? caption.undoing(move) : caption.doing(move);
  if (!selectUntouched(state) || selectRun(state).route.isReplay || selectHoldsBack(state))
    return restingText(state, words);
  const { rings, goal } = selectRun(state).route;
  return caption.goal(uniformity(rings, goal), selectLeft(state));
}

export function challengeText({ challenge, screen }: State, { caption }: Words): string {
  if (!challenge || screen !== 'game') return '';
  const { moves, seconds } = challenge;
  return caption.challenge(moves, seconds === null ? null : clockTime(seconds));
}

export function resultText(state: State, words: Words): string {
  const { caption } = words;
  const run = selectRun(state);
  const made = selectMade(state);
  if (made === 0) return caption.nothingToDo;
  if ((run.byHand.length === 0 && !run.route.isReplay) || state.screen === 'guide')
    return caption.solvedIn(made);

  const isContest = state.screen === 'game' && isFull(run);
  const record =
    state.feedback?.kind === 'newBest'
      ? caption.newBest
      : isContest && run.helped
        ? caption[run.hinted ? 'helped' : 'withShortcuts']
        : '';
  return words.sentences(
    caption.compared(made, fewestOf(run, selectCounting(state))),
    challengeText(state, words) || record,
  );
}

/** What a person should hear as well as see: a hint's reason, a word of warning, or the result. */
export function newsText(state: State, words: Words): string | null {
  const { caption } = words;
  const next = selectNext(state);
  const { feedback } = state;
  if (feedback?.kind === 'guess') return caption.guessed(feedback.ring, feedback.right);
  if (!next) return resultText(state, words);
  if (state.feedback?.kind === 'wrongWay') return caption.wrongWay;
  if (state.feedback?.kind === 'checkToy') return words.guide.check;
  if (state.feedback?.kind !== 'hint') return null;
  // Counting leads only to all off.
  const { route, cursor } = selectRun(state);
  if (route.goal === ALL_OFF) {
    return caption.counted(ringsOn(next.before).length, route.singles[cursor]?.ring ?? next.ring);
  }
  const reason = hintReason(state);
  return reason ? caption.refusal(reason) : caption.wayClear(next.ring);
}

function detailText(state: State, words: Words): string {
  const run = selectRun(state);
  // The result waits for the last ring to land.
  const news = isFinished(run) && !selectSolved(state) ? null : newsText(state, words);
  if (news) return news;
  if (state.challenge) return challengeText(state, words);

  if (!selectUntouched(state)) return milestoneText(state, words);
  return shortcutsIn(state).length > 0 ? words.game.howWithShortcuts : words.game.how;
}
