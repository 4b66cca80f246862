import {
  BEAD_RADIUS,
  EYE_RADIUS,
  PLATE_THICKNESS,
  PLATE_Y,
  POST_LENGTH,
  RING_RADIUS,
  holeX,
} from './dimensions';
import type { RingPose } from './pose';

export type Vector = readonly [x: number, y: number, z: number];

/** The points centre + cosine · cos a + sine · sin a. For a ring, the eye is at a = 0. */
export interface Circle {
  readonly centre: Vector;
  readonly cosine: Vector;
  readonly sine: Vector;
}

export type Arc = readonly [from: number, to: number];
export type Level = 'under' | 'above';
export type Side = 'back' | 'front';

export const RADIANS = Math.PI / 180;

export function circleOf({ x, height, pitch, roll }: RingPose): Circle {
  const along = RING_RADIUS * Math.cos(pitch * RADIANS);
  const down = RING_RADIUS * Math.sin(pitch * RADIANS);
  const turned = Math.sin(roll * RADIANS);
  return {
    centre: [x + along, height - down, 0],
    cosine: [-along, down, 0],
    sine: [-down * turned, -along * turned, RING_RADIUS * Math.cos(roll * RADIANS)],
  };
}

/** The loop at the top of a post, which its ring passes through. */
export function eyeOf({ x, height }: RingPose): Circle {
  return { centre: [x, height, 0], cosine: [EYE_RADIUS, 0, 0], sine: [0, EYE_RADIUS, 0] };
}

/** The point at an angle, or so many radii from it along the tangent there. */
export function pointOn({ centre, cosine, sine }: Circle, angle: number, along = 0): Vector {
  const cos = Math.cos(angle) - along * Math.sin(angle);
  const sin = Math.sin(angle) + along * Math.cos(angle);
  return [
    centre[0] + cosine[0] * cos + sine[0] * sin,
    centre[1] + cosine[1] * cos + sine[1] * sin,
    centre[2] + cosine[2] * cos + sine[2] * sin,
  ];
}

/** A circle that lies flat, with a = 0 toward the tip and a = π / 2 toward the viewer. */
export function levelCircle(x: number, y: number, radius: number): Circle {
  return { centre: [x, y, 0], cosine: [radius, 0, 0], sine: [0, 0, radius] };
}

/** The part of a ring to one side of the posts' plane, z = 0, and of the bar's plane, y = 0. */
export function arcsOf(circle: Circle, level: Level, side: Side): Arc[] {
  const begin = side === 'front' ? 0 : Math.PI;
  const end = begin + Math.PI;
  const phase = Math.atan2(circle.sine[1], circle.cosine[1]);
  // NaN when the ring does not reach the bar's plane, and then no cut passes the filter.
  const spread = Math.acos(-circle.centre[1] / Math.hypot(circle.cosine[1], circle.sine[1]));
  const cuts = [phase - spread, phase + spread]
    .map((angle) => (angle + 4 * Math.PI) % (2 * Math.PI))
    .filter((angle) => angle > begin && angle < end)
    .sort((a, b) => a - b);
  return [begin, ...cuts]
    .map((from, index): Arc => [from, cuts[index] ?? end])
    .filter(([from, to]) => pointOn(circle, (from + to) / 2)[1] >= 0 === (level === 'above'));
}

/** A straight line from the eye through its hole in the plate. */
export interface PostLine {
  /** The point at a distance below the eye. */
  readonly at: (distance: number) => Vector;
  /** The distances at which it meets the bar's plane and the plate. */
  readonly toBar: number;
  readonly toPlate: number;
}

export function postOf(ring: number, { x, height }: RingPose): PostLine {
  const toPlate = Math.hypot(holeX(ring) - x, PLATE_Y - height);
  const dx = (holeX(ring) - x) / toPlate;
  const dy = (PLATE_Y - height) / toPlate;
  return {
    at: (distance: number): Vector => [x + dx * distance, height + dy * distance, 0],
    toBar: -height / dy,
    toPlate,
  };
}

/** The share of its true length at which a post's tail is drawn, to leave the room to the rings. */
const TAIL_SHOWN = 0.3;

/** Where the bead at a post's lower end is drawn. It nears the plate just as the true one does. */
export function beadOf(ring: number, pose: RingPose): Vector {
  const { at, toPlate } = postOf(ring, pose);
  const highest = toPlate + PLATE_THICKNESS + BEAD_RADIUS;
  return at(highest + TAIL_SHOWN * (POST_LENGTH - highest));
}
