// What the toy shows, as selectors of flat records.

import type { Move } from '../../core/move';
import { ALL_OFF, allOn, type Position } from '../../core/position';
import { movableRings } from '../../core/rule';
import type { CourseToy } from '../../store/courseState';
import { selectChecks, selectStep, selectStride } from '../../store/guide';
import { selectHandsFree } from '../../store/handsFree';
import { selectHintsMove } from '../../store/help';
import { selectTakesHandMoves } from '../../store/moves';
import {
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
  selectSolved,
} from '../../store/selectors';
import { selectAdvice } from '../../store/shortcuts';
import type { State } from '../../store/state';
import type { Wishes } from '../../toy/director';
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

/** The rings of a step or a hinted shortcut, or the end of the chain that meets a loose bar. */
function selectMarked(state: State): Position {
  const call = selectPointsToStep(state) && selectStep(state)?.call;
  const advice = state.feedback?.kind === 'hint' && selectAdvice(state);
  if (typeof advice === 'number') return allOn(advice);
  return allOn(call ? call.rings : Number(selectLoose(state)));
}

/** The highest ring of the goal that the caption names, or 0. */
function selectBracket(state: State): number {
  return selectGoalTold(state)?.rings ?? 0;
}

/** In Watch a numeral rides on its ring, unless it is a hand that has moved it. */
function selectHandPlays(state: State): boolean {
  const { screen, playback } = state;
  if (screen !== 'watch') return playback.is !== 'showing';
  return playback.is === 'dragging' || selectMotion(state)?.kind === 'byHand';
}

export type ToyView = CourseToy &
  Omit<Wishes, 'progress' | 'focus'> &
  Required<Pick<PictureProps, 'pointed' | 'won' | 'barFree'>>;

export function selectToy(state: State): ToyView {
  const { settings, playback, screen, course } = state;
  const { cursor } = selectRun(state);
  const position = selectPosition(state);
  const move = selectDrawnMove(state);
  const solved = selectSolved(state);
  const [matching, inCourse] = [selectMatching(state), screen === 'learn'];
  const takesHands = playback.is !== 'showing' && selectTakesHandMoves(state);
  return {
    rings: selectRings(state),
    position,
    drawnPosition: selectDrawnPosition(state),
    move,
    bracket: selectBracket(state),
    pointed: selectPointedMove(state),
    refusal: selectRefusal(state),
    barFree: position === ALL_OFF && !move && (solved || selectLoose(state)),
    won: solved && position === ALL_OFF && cursor > 0 && !inCourse,
    steadyNumerals: selectHandPlays(state),
    wholeHandle: screen === 'watch',
    mirrored: settings.mirrored,
    view: settings.view,
    viewRequest: state.viewRequests,
    reducedMotion: state.reducedMotion,
    drags: takesHands,
    marked: selectMarked(state),
    level: matching,
    names: matching ? 'landmarks' : null,
    buttons: playback.is !== 'showing' && selectScreen(state).rings !== null,
    ...(inCourse && playback.is !== 'showing' ? course.toy : null),
  };
}

/** The mover; at rest the next, or the last where the next would give the answer away. */
function followedRing(state: State): number {
  const last = Math.min(selectMade(state), selectRevealed(state) - 1);
  return (selectDrawnMove(state) ?? selectList(state).moves[last])?.ring ?? 1;
}

/** At speeds that show no motion, and wherever every ring is the subject. */
function needsWholeToy(state: State): boolean {
  return (
    state.playback.is === 'ticking' ||
    state.playback.is === 'rushing' ||
    state.screen === 'learn' ||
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
  if (!settings.closeUp || needsWholeToy(state)) return WHOLE;
  if (state.screen !== 'game') return { is: 'ring', ring: followedRing(state) };
  // A player needs both of the rings that can move.
  const movable = movableRings(selectRings(state), selectPosition(state));
  return { is: 'ring', ring: Math.max(...movable), lowest: 1 };
}
