import { ringsMoved, type Move } from '../core/move';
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

/** The rings that a lesson is about, or null when no ring is a bystander. */
export function subjectsOf(focus: Focus): readonly number[] | null {
  if (focus.is === 'explain') return [...ringsMoved(focus.move), focus.move.ring - 1];
  if (focus.is === 'obstacle') return [focus.refusal.ring, ...ringsInTheWay(focus.refusal)];
  return null;
}
