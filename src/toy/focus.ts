import type { Move } from '../core/move';
import { ringsInTheWay, type Refusal } from '../core/rule';
import type { View } from '../core/views';
import type { Bearing } from './camera/camera';
import type { Shot } from './camera/framing';
import { holeX } from './model/dimensions';
import { obstacleOf } from './model/obstacle';

/** What the camera attends to. */
export type Focus =
  | { readonly is: 'whole' }
  /** Follows one ring gently, from the chosen view. */
  | { readonly is: 'ring'; readonly ring: number }
  /** Goes close to a move, and says at each of its rests what to do next. */
  | { readonly is: 'explain'; readonly move: Move }
  /** Goes close to the post that is in the way. */
  | { readonly is: 'obstacle'; readonly refusal: Refusal };

/** An explanation fades the bystanders, and leaves a gap where one wire crosses another. */
export function isExplaining(focus: Focus): boolean {
  return focus.is === 'explain' || focus.is === 'obstacle';
}

export function isBystander(focus: Focus, ring: number): boolean {
  if (focus.is === 'explain') return ring !== focus.move.ring && ring !== focus.move.ring - 1;
  if (focus.is !== 'obstacle') return false;
  return ring !== focus.refusal.ring && !ringsInTheWay(focus.refusal).includes(ring);
}

/** A box narrower than this, in widths to its height, is tall. Toy.module.css has the same figure. */
export const TALL_BELOW = 3 / 2;

/** A tall box is used along its diagonal. */
export const BEARINGS: Record<'wide' | 'tall', Record<View, Bearing>> = {
  wide: {
    side: { yaw: 20, elevation: 22, level: 1 },
    above: { yaw: 0, elevation: 76, level: 1 },
    tip: { yaw: 55, elevation: 17, level: 1 },
  },
  tall: {
    side: { yaw: 38, elevation: 26, level: 0 },
    above: { yaw: 24, elevation: 76, level: 0 },
    tip: { yaw: 58, elevation: 15, level: 0 },
  },
};

/** One camera for the whole move: when it changes, the bar seems to change its width. */
export const EXPLAINING: Bearing = { yaw: 24, elevation: 28, level: 0 };

export function explainingShot({ ring, paired }: Move): Shot {
  const [y, height] = paired ? [0, 4.3] : [0.11, 4.1];
  return { x: holeX(ring) + 0.75, y, width: 4.6, height };
}

/** Null for the whole toy. */
export function shotOf(focus: Focus): Shot | null {
  switch (focus.is) {
    case 'whole':
      return null;
    case 'ring':
      return { x: holeX(focus.ring) + 0.9, y: 0.1, width: 3.6, height: 4.7 };
    case 'explain':
      return explainingShot(focus.move);
    case 'obstacle':
      return { x: holeX(obstacleOf(focus.refusal).post) - 0.2, y: -0.4, width: 4.4, height: 3.5 };
  }
}

/** The side that an explanation chooses for itself. */
export function bearingOf(focus: Focus): Bearing | null {
  if (focus.is !== 'obstacle') return focus.is === 'explain' ? EXPLAINING : null;
  return obstacleOf(focus.refusal).inSlot
    ? { yaw: 34, elevation: 24, level: 1 }
    : { yaw: 20, elevation: 18, level: 1 };
}
