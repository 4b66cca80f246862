import type { Position } from '../../core/position';
import { projectCircle, type Camera } from '../camera/camera';
import type { Frame } from '../camera/framing';
import type { Cue } from '../choreography';
import {
  arcsOf,
  circleOf,
  pointOn,
  type Arc,
  type Circle,
  type Level,
  type Side,
  type Vector,
} from '../model/geometry';
import type { Tug } from '../model/obstacle';
import { isSameRingPose, type Pose, type RingPose } from '../model/pose';
import { plot } from './paths';

/** A ring as the camera sees it. */
export interface SeenRing {
  readonly ring: number;
  readonly pose: RingPose;
  readonly ellipse: Circle;
  /** Its arcs in each of the four cells that the planes y = 0 and z = 0 make. */
  readonly arcs: Record<Level, Record<Side, readonly Arc[]>>;
}

/** All that one frame of the picture is drawn from. */
export interface Scene {
  readonly camera: Camera;
  readonly pose: Pose;
  /** Ring 1 first. */
  readonly seenRings: readonly SeenRing[];
  /** The rings as their numerals follow them: as they are drawn, or else where they rest. */
  readonly numbered: readonly SeenRing[];
  /** The rings that have the colour for on. */
  readonly onBar: Position;
  /** The bracket reaches from ring 1 to this ring, or on its way to between two. */
  readonly bracket: number;
  readonly frame: Frame;
  /** What keeps a mark at its size on the screen, however large the toy is drawn. */
  readonly markScale: number;
  /** In Show me how, the rest (a point where it waits) that the move is at or has last left. */
  readonly cue?: Cue;
  readonly tug?: Tug;
  /** Whether a hand is turning or zooming the toy. */
  readonly turningByHand?: boolean;
  /**
   * Whether the toy is seen from behind. It changes only when the hand lets go, since every ring is
   * then rendered again.
   */
  readonly fromBehind?: boolean;
}

/** The transform that stands a mark, upright, at a point on the screen. */
export function pinnedAt(point: Vector, scale: number): string {
  return `translate(${plot(point)})scale(${Math.round(200 * scale) / 200})`;
}

/** The most that a link of a chain turns through. It strays from the ring by under 0.01. */
const LINK_ANGLE = 0.27;

/** An arc as a chain of straight links. */
export function chainOf(ellipse: Circle, [from, to]: Arc): Vector[] {
  const links = Math.ceil((to - from) / LINK_ANGLE);
  const points: Vector[] = [];
  for (let at = 0; at <= links; at++) {
    points.push(pointOn(ellipse, from + ((to - from) * at) / links));
  }
  return points;
}

function seenRingOf(ring: number, pose: RingPose, camera: Camera): SeenRing {
  const circle = circleOf(pose);
  const half = (level: Level): Record<Side, Arc[]> => ({
    back: arcsOf(circle, level, 'back'),
    front: arcsOf(circle, level, 'front'),
  });
  const arcs = { under: half('under'), above: half('above') };
  return { ring, pose, ellipse: projectCircle(camera, circle), arcs };
}

/** `known` is what the same camera saw before. A ring that has kept still is not worked out again. */
export function seenRingsOf(
  pose: Pose,
  camera: Camera,
  known: readonly SeenRing[] = [],
): readonly SeenRing[] {
  const seenRings = pose.rings.map((ringPose, index) => {
    const seenRing = known[index];
    return seenRing && isSameRingPose(seenRing.pose, ringPose)
      ? seenRing
      : seenRingOf(index + 1, ringPose, camera);
  });
  const unchanged =
    seenRings.length === known.length && seenRings.every((seenRing, at) => seenRing === known[at]);
  return unchanged ? known : seenRings;
}
