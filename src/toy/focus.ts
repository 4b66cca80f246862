import type { Move } from '../core/move';
import { ringsInTheWay, type Refusal } from '../core/rule';

/** What the camera attends to. */
export type Focus =
  | { readonly is: 'whole' }
  /** Follows one ring gently, from the chosen view. */
  | { readonly is: 'ring'; readonly ring: number }
  /** Goes close to a move, and takes the side that explains each stage. */
  | { readonly is: 'explain'; readonly move: Move }
  /** Goes close to the post that is in the way. */
  | { readonly is: 'obstacle'; readonly refusal: Refusal };

/** An explanation fades the bystanders and tints the slot. */
export function isExplaining(focus: Focus): boolean {
  return focus.is === 'explain' || focus.is === 'obstacle';
}

export function isBystander(focus: Focus, ring: number): boolean {
  if (focus.is === 'explain') return ring !== focus.move.ring && ring !== focus.move.ring - 1;
  if (focus.is !== 'obstacle') return false;
  return ring !== focus.refusal.ring && !ringsInTheWay(focus.refusal).includes(ring);
}
