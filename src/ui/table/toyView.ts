// Turns the store's state into the toy's props.

import { turnAt } from '../../core/method';
import type { Move } from '../../core/move';
import { ALL_OFF, allOn, positionWith, type Position } from '../../core/position';
import { isUnread } from '../../run/draft';
import { isFinished, positionOf } from '../../run/run';
import { selectAdvice } from '../../store/game/shortcuts';
import { selectChecks, selectStep, selectStride } from '../../store/guide/guide';
import { selectHandsFree } from '../../store/guide/handsFree';
import { selectDraftRun } from '../../store/guide/matching';
import { selectExercise, selectNamesAnswer, selectStuck } from '../../store/learn/learn';
import {
  selectDraft,
  selectDrawnMove,
  selectDrawnPosition,
  selectList,
  selectMade,
  selectMatching,
  selectMotion,
  selectNext,
  selectPosition,
  selectRefusal,
  selectRevealed,
  selectRings,
  selectRun,
  selectScreen,
  selectShowsWhy,
  selectSolved,
} from '../../store/selectors';
import { selectHintsMove } from '../../store/showHow';
import type { State } from '../../store/state';
import type { PoseAndCameraProps } from '../../toy/director';
import type { Focus } from '../../toy/focus';
import type { PictureProps } from '../../toy/Picture';
import { selectGoalTold, selectLoose } from '../caption/captionText';

const WHOLE: Focus = { is: 'whole' };

function selectPointsToStep(state: State): boolean {
  const atRest = state.playback.is === 'resting' && selectHandsFree(state) !== 'waiting';
  return atRest && selectScreen(state).ahead === 'pointed';
}

/** The next move, when the toy should point it out: for a hint, or to someone following along. */
export function selectPointedMove(state: State): Move | null {
  const hints = selectHintsMove(state) && !selectDrawnMove(state);
  return hints || selectPointsToStep(state) ? selectNext(state) : null;
}

/** The rings that are to move: an answer in Learn, the next move in Why, a step, or a hinted shortcut. */
function selectMarked(state: State): Position {
  if (state.screen === 'learn') {
    const { answer } = selectExercise(state);
    return answer && selectNamesAnswer(state) && !selectDrawnMove(state)
      ? positionWith([answer])
      : ALL_OFF;
  }
  const next = selectShowsWhy(state) && state.playback.is === 'resting' && selectNext(state);
  if (next) return next.before ^ next.after;
  const call = selectPointsToStep(state) && selectStep(state)?.call;
  const advice = state.feedback?.kind === 'hint' && selectAdvice(state);
  if (typeof advice === 'number') return allOn(advice);
  // A loose bar goes into ring 1.
  return allOn(call ? call.rings : Number(selectLoose(state)));
}

/** The rings that are counted, wherever the words give the count. */
function selectTicked(state: State): Position {
  const { screen, playback } = state;
  const isExample =
    screen === 'learn' && selectExercise(state).task.counts && selectNamesAnswer(state);
  const counts =
    isExample || selectHintsMove(state) || (screen === 'lost' && !isUnread(selectDraft(state)));
  if (!counts || playback.is !== 'resting') return ALL_OFF;
  const run = screen === 'lost' ? selectDraftRun(state) : selectRun(state);
  return isFinished(run) ? ALL_OFF : positionWith(turnAt(positionOf(run), run.route.goal).counted);
}

/** The rings that have jammed a recipe, once the toy has got there. */
function selectInTheWay({ screen, learn: { verdict }, playback }: State): Position {
  return screen === 'learn' && verdict?.is === 'ran' && playback.is === 'resting'
    ? verdict.inTheWay
    : ALL_OFF;
}

/** The highest ring of the goal that the caption names, or 0. In Why the stack shows it. */
function selectBracket(state: State): number {
  return selectShowsWhy(state) ? 0 : (selectGoalTold(state)?.rings ?? 0);
}

/** In Watch a numeral rides on its ring, unless it is a hand that has moved it. */
function selectHandPlays(state: State): boolean {
  const { screen, playback } = state;
  if (screen !== 'watch') return playback.is !== 'showing';
  return playback.is === 'dragging' || selectMotion(state)?.kind === 'byHand';
}

export type ToyView = Omit<PoseAndCameraProps, 'progress' | 'focus'> &
  Required<Pick<PictureProps, 'pointed' | 'won' | 'barFree' | 'marked' | 'ticked' | 'inTheWay'>>;

export function selectToy(state: State): ToyView {
  const { settings, screen } = state;
  const { cursor } = selectRun(state);
  const position = selectPosition(state);
  const move = selectDrawnMove(state);
  const solved = selectSolved(state);
  return {
    rings: selectRings(state),
    position,
    drawnPosition: selectDrawnPosition(state),
    move,
    bracket: selectBracket(state),
    pointed: selectPointedMove(state),
    refusal: selectRefusal(state),
    barFree: position === ALL_OFF && !move && (solved || selectLoose(state)),
    won: solved && position === ALL_OFF && cursor > 0 && screen !== 'learn',
    steadyNumerals: selectHandPlays(state),
    mirrored: settings.mirrored,
    // The call stack is lined up with the side view.
    view: selectShowsWhy(state) ? 'side' : settings.view,
    viewRequest: selectShowsWhy(state) ? -1 : state.viewRequests,
    reducedMotion: state.reducedMotion,
    marked: selectMarked(state),
    ticked: selectTicked(state),
    inTheWay: selectInTheWay(state),
  };
}

/** The ring that Close-up follows: the one that is moving, or else the next that may be shown. */
function followedRing(state: State): number {
  const last = Math.min(selectMade(state), selectRevealed(state) - 1);
  return (selectDrawnMove(state) ?? selectList(state).moves[last])?.ring ?? 1;
}

/** Close-up gives way while rings glide, and wherever a person has to see every ring. */
function needsWholeToy(state: State): boolean {
  return (
    state.playback.is === 'ticking' ||
    state.playback.is === 'rushing' ||
    state.screen === 'learn' ||
    state.screen === 'game' ||
    selectShowsWhy(state) ||
    selectChecks(state) ||
    (state.screen === 'guide' && selectStride(state) > 1) ||
    selectMatching(state) ||
    selectSolved(state)
  );
}

export function selectFocus(state: State): Focus {
  const { playback, feedback, settings } = state;
  const explained = playback.is === 'showing' && playback.isClose && selectDrawnMove(state);
  if (explained) return { is: 'explain', move: explained };
  if (feedback?.kind === 'refusal' && feedback.closeUp) {
    return { is: 'obstacle', refusal: feedback.refusal };
  }
  const stuck = state.screen === 'learn' && selectStuck(state);
  if (stuck) return { is: 'obstacle', refusal: stuck };
  if (!settings.closeUp || needsWholeToy(state)) return WHOLE;
  return { is: 'ring', ring: followedRing(state) };
}
