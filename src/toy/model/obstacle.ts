import type { Refusal } from '../../core/rule';
import { holeX } from './dimensions';
import type { Pose } from './pose';

/** The post that explains a refusal, and where the tip stands to show it. */
export interface Obstacle {
  readonly post: number;
  /** A post in the slot stops the tip. One outside it holds the refused ring away from the slot. */
  readonly inSlot: boolean;
  readonly tip: number;
}

export function obstacleOf({ ring, mustComeOff }: Refusal): Obstacle {
  // The tip comes back from beyond ring 1, so it meets the lowest post in the slot first.
  const post = Math.min(ring - 1, ...mustComeOff);
  const inSlot = mustComeOff.length > 0;
  return { post, inSlot, tip: holeX(post) + (inSlot ? 0.1 : 0.75) };
}

/** The most that a refused ring rocks on its eye, in degrees. */
export const MOST_GIVE = 9;

export function rocked(pose: Pose, ring: number, roll: number): Pose {
  return {
    ...pose,
    rings: pose.rings.map((at, index) => (index === ring - 1 ? { ...at, roll } : at)),
  };
}
