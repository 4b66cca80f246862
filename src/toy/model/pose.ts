import { mix } from 'framer-motion';
import { isOn, type Position } from '../../core/position';
import { OFF_HEIGHT, ON_HEIGHT, REST_PITCH, TIP_HOME, holeX } from './dimensions';

/** Where a ring's eye is, and how the ring hangs from it. Angles are in degrees. */
export interface RingPose {
  readonly x: number;
  readonly height: number;
  readonly pitch: number;
  readonly roll: number;
}

export interface Pose {
  /** The x of the tip's apex. */
  readonly tip: number;
  /** Ring 1 first. */
  readonly rings: readonly RingPose[];
}

function restingRing(ring: number, on: boolean): RingPose {
  return { x: holeX(ring), height: on ? ON_HEIGHT : OFF_HEIGHT, pitch: REST_PITCH, roll: 0 };
}

export function restingPose(rings: number, position: Position): Pose {
  return {
    tip: TIP_HOME,
    rings: Array.from({ length: rings }, (_, at) => restingRing(at + 1, isOn(position, at + 1))),
  };
}

export function isSameRingPose(a: RingPose, b: RingPose): boolean {
  return a.height === b.height && a.x === b.x && a.pitch === b.pitch && a.roll === b.roll;
}

export function isSamePose(a: Pose, b: Pose): boolean {
  return a.tip === b.tip && a.rings.every((ring, at) => isSameRingPose(ring, b.rings[at] ?? ring));
}

export function isResting(ring: number, pose: RingPose): boolean {
  return isSameRingPose(pose, restingRing(ring, pose.height > 0));
}

/** The digits of the position that a pose rests in, or null while any part is on its way. */
export function restingDigits({ tip, rings }: Pose): string | null {
  if (tip !== TIP_HOME) return null;
  let digits = '';
  for (const [index, pose] of rings.entries()) {
    if (!isResting(index + 1, pose)) return null;
    digits = Number(pose.height > 0) + digits;
  }
  return digits;
}

/** The straight path between two keys. A spline would drive the tip through a post. */
export function poseBetween(from: Pose, to: Pose, fraction: number, mover: number): Pose {
  const between = fraction === 1 ? to : mix(from, to)(fraction);
  const rings = [...between.rings];
  // A ring that rises above its place on the bar drags up the ring whose post it circles.
  for (let ring = mover - 2; ring >= 1; ring--) {
    const dragged = rings[ring - 1];
    const neighbour = rings[ring];
    if (dragged && neighbour) {
      const height = OFF_HEIGHT + Math.max(0, neighbour.height - ON_HEIGHT);
      rings[ring - 1] = { ...dragged, height };
    }
  }
  return { tip: between.tip, rings };
}

/** Adds to a pose a share of the way between two others. */
export function shifted(pose: Pose, from: Pose, to: Pose, share: number): Pose {
  const rings = pose.rings.map((ring, at) => {
    const shift = (key: keyof RingPose): number =>
      ring[key] + share * ((to.rings[at]?.[key] ?? 0) - (from.rings[at]?.[key] ?? 0));
    return { x: shift('x'), height: shift('height'), pitch: shift('pitch'), roll: shift('roll') };
  });
  return { tip: pose.tip + share * (to.tip - from.tip), rings };
}
