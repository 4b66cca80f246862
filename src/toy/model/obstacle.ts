import type { Refusal } from '../../core/rule';
import { OFF_HEIGHT, ON_HEIGHT, holeX } from './dimensions';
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

/** The most that a refused ring rises before it drops back. */
export const MOST_GIVE = 0.25;

/** A resting pose with one ring raised. It takes the next ring with it if it holds that ring's eye. */
export function nudged({ tip, rings }: Pose, ring: number, rise: number): Pose {
  const holdsEye = rings[ring - 1]?.height === ON_HEIGHT && rings[ring - 2]?.height === OFF_HEIGHT;
  const rises = (other: number): boolean => other === ring || (holdsEye && other === ring - 1);
  return {
    tip,
    rings: rings.map((at, index) => (rises(index + 1) ? { ...at, height: at.height + rise } : at)),
  };
}

/** A ring on the bar that is being pulled down. Past a share of a half, letting go takes it off. */
export interface Tug {
  readonly ring: number;
  readonly share: number;
}

/** A ring that is pulled down sinks and swings as far as the bar and the next post let it. */
export function tugged(pose: Pose, tug: Tug | undefined): Pose {
  const held = tug && pose.rings[tug.ring - 1];
  if (!held) return pose;
  const slack = Math.min(2 * tug.share, 1);
  const sunk = { ...held, height: held.height - 0.06 * slack, pitch: held.pitch + 9 * slack };
  return { ...pose, rings: pose.rings.with(tug.ring - 1, sunk) };
}
