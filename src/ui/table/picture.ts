// What the toy shows, as selectors of flat records.

import type { Move } from '../../core/move';
import { ALL_OFF, allOn, type Position } from '../../core/position';
import { movableRings, type Refusal } from '../../core/rule';
import type { View } from '../../core/views';
import type { CourseToy } from '../../store/courseState';
import { selectStep, selectStride, selectWaitsAtCheck } from '../../store/guide';
import { selectTakesHandMoves } from '../../store/moves';

import {
  selectDrawnMove,
  selectList,
  selectMade,
  selectMatching,
  selectNext,
  selectPosition,
  selectRevealed,
  selectRings,
  selectRun,
  selectScreen,
  selectSolved,
} from '../../store/selectors';
import type { State } from '../../store/state';
import type { Focus } from '../../toy/Toy';

const WHOLE: Focus = { is: 'whole' };

function selectRefusal({ feedback }: State): Refusal | null {
  return feedback?.kind === 'refusal' ? feedback.refusal : null;
}

function selectPointsToStep(state: State): boolean {
  const atRest = state.playback.is === 'resting' && !selectWaitsAtCheck(state);
  return atRest && selectScreen(state).ahead === 'pointed';
}

/** The next move, when the toy should point it out: for a hint, or to someone following along. */
export function selectPointedMove(state: State): Move | null {
  const hints = state.feedback?.kind === 'hint' && !selectDrawnMove(state);
  return hints || selectPointsToStep(state) ? selectNext(state) : null;
}

/** The rings that a step of many moves concerns. */
function selectMarked(state: State): Position {
  const call = selectPointsToStep(state) && selectStep(state)?.call;
  return call ? allOn(call.rings) : ALL_OFF;
}

export interface ToyView extends CourseToy {
  readonly rings: number;
  readonly position: Position;
  readonly move: Move | null;
  readonly pointed: Move | null;
  readonly refusal: Refusal | null;
  readonly barFree: boolean;
  readonly won: boolean;
  readonly portrait: boolean;
  readonly mirrored: boolean;
  readonly view: View;
  readonly viewRequest: number;
  readonly reducedMotion: boolean;
}

export function selectToy(state: State): ToyView {
  const { settings, playback, screen, course } = state;
  const { cursor } = selectRun(state);
  const [position, move, solved] = [
    selectPosition(state),
    selectDrawnMove(state),
    selectSolved(state),
  ];
  const [matching, inCourse] = [selectMatching(state), screen === 'course'];
  const takesHands = playback.is !== 'showing' && selectTakesHandMoves(state);
  return {
    rings: selectRings(state),
    position,
    move,
    pointed: selectPointedMove(state),
    refusal: selectRefusal(state),
    barFree: position === ALL_OFF && !move && !matching && (solved || cursor === 0),
    won: solved && position === ALL_OFF && cursor > 0 && !inCourse,
    portrait:
      (solved && !inCourse) || (screen === 'watch' && cursor === 0 && playback.is === 'resting'),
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
    state.screen === 'course' ||
    state.feedback?.kind === 'checkToy' ||
    (state.screen === 'guide' && selectStride(state) > 1) ||
    selectMatching(state) ||
    selectSolved(state)
  );
}

export function selectFocus(state: State): Focus {
  const { playback, feedback, settings } = state;
  if (playback.is === 'showing') return { is: 'explain', move: playback.move };
  if (feedback?.kind === 'refusal' && feedback.closeUp) {
    return { is: 'obstacle', refusal: feedback.refusal };
  }
  if (!settings.closeUp || needsWholeToy(state)) return WHOLE;
  if (state.screen !== 'game') return { is: 'ring', ring: followedRing(state) };
  // A player needs both of the rings that can move.
  const movable = movableRings(selectRings(state), selectPosition(state));
  return { is: 'ring', ring: Math.max(...movable), lowest: 1 };
}
