// Turns the store's state into the toy's props, for each screen to add its own.

import { weakMapMemoize } from 'reselect';
import type { ComponentType } from 'react';
import { ALL_OFF, uniformity, type Position } from '../../core/position';
import type { Refusal } from '../../core/rule';
import {
  selectDrawnMove,
  selectDrawnPosition,
  selectNext,
  selectPosition,
  selectRun,
  selectSolved,
} from '../../store/selectors';
import type { State } from '../../store/state';
import type { PoseAndCameraProps } from '../../toy/director';
import type { Focus } from '../../toy/focus';
import type { ToyPart } from '../../toy/marks/PartNames';
import type { PictureProps } from '../../toy/Picture';
import { selectLoose } from '../caption/sayings';

export interface ToyView
  extends
    Omit<PoseAndCameraProps, 'progress'>,
    Pick<PictureProps, 'pointed' | 'won' | 'barFree' | 'marked' | 'ticked' | 'inTheWay'> {
  /** What a hand can do to a ring. */
  readonly hands: 'nothing' | 'presses' | 'pulls';
  /** Where the rings that can move are told: only to a screen reader, or also by marks. */
  readonly tellsMovable?: 'named' | 'markedOnHover' | 'marked';
  /** The focus goes to ring 1 when it has nowhere else. */
  readonly isMain?: boolean;
  /** A double tap on it is one tap. */
  readonly isOnce?: boolean;
  readonly namedParts?: readonly ToyPart[];
  readonly bracketName?: string;
  readonly onBracket?: () => void;
  /** A small picture of another position, and which it is. */
  readonly glance: Position | null;
  readonly glanceIs: 'goal' | 'afterwards';
  /** What stands under it, lined up with its rings. The toy is then level and cannot be turned. */
  readonly Under?: ComponentType;
}

const WHOLE: Focus = { is: 'whole' };
export const obstacleFocus = weakMapMemoize((refusal: Refusal): Focus => ({
  is: 'obstacle',
  refusal,
}));
const ringFocus = weakMapMemoize((ring: number): Focus => ({ is: 'ring', ring }));

/** Close-up follows the moving ring, or else the next. It gives way while rings glide. */
export function closeUpOf(state: State): Partial<ToyView> {
  const move = selectDrawnMove(state) ?? selectNext(state);
  const follows = state.settings.closeUp && state.playback.is !== 'ticking' && move;
  return follows ? { focus: ringFocus(move.ring) } : {};
}

/** The plain toy, with what its screen adds. A close look at a refusal comes before either. */
export function selectToy(state: State, own: Partial<ToyView>): ToyView {
  const { settings, feedback } = state;
  const { route, cursor } = selectRun(state);
  const position = selectPosition(state);
  const isLoose = selectLoose(state);
  const isFreed = position === ALL_OFF && selectSolved(state);
  const refused = feedback?.kind === 'refusal' ? feedback : null;
  return {
    rings: route.rings,
    position,
    drawnPosition: selectDrawnPosition(state),
    move: selectDrawnMove(state),
    refusal: refused?.refusal ?? null,
    barFree: isFreed || isLoose,
    won: isFreed && cursor > 0,
    // A loose bar goes into ring 1.
    marked: Number(isLoose),
    steadyNumerals: true,
    mirrored: settings.mirrored,
    view: settings.view,
    viewRequest: state.viewRequests,
    reducedMotion: state.reducedMotion,
    focus: WHOLE,
    hands: 'nothing',
    glance: uniformity(route.rings, route.goal) ? null : route.goal,
    glanceIs: 'goal',
    ...own,
    ...(refused?.looksClosely && { focus: obstacleFocus(refused.refusal) }),
  };
}
