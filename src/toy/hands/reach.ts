import { clamp } from 'framer-motion';
import { UNIT, project } from '../camera/camera';
import { NUMERAL_RADIUS, numeralOf } from '../marks/Numeral';
import { EYE_RADIUS } from '../model/dimensions';
import { beadOf, postOf, type Vector } from '../model/geometry';
import type { Pose } from '../model/pose';
import { paintingOrder, type Piece } from '../picture/order';
import { chainOf, seenRingsOf, type SeenRing, type Scene } from '../picture/scene';

/** A press on the screen's plane, in SVG units. */
export interface Press {
  readonly at: Vector;
  /** How far beside a wire it still counts. */
  readonly reach: number;
  /** A ring is pressed by its post too, but pulled only by its wire or its numeral. */
  readonly posts: boolean;
  /** The badges, ticks and arrowheads, which lie over all else. */
  readonly marks?: readonly Gap[];
}

/** How far a press is from the edge of something of a ring's: 0 when it is on it. */
export type Gap = readonly [ring: number, gap: number];

/** Half of what Picture.module.css draws. */
const HALF_WIDTHS = { ring: 59, post: 32 };

function toChain([x, y]: Vector, chain: readonly Vector[]): number {
  const distances = chain.map(([x0, y0], index) => {
    const [x1, y1] = chain[index + 1] ?? [x0, y0];
    const dx = x1 - x0;
    const dy = y1 - y0;
    const along = clamp(0, 1, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy || 1));
    return Math.hypot(x - x0 - along * dx, y - y0 - along * dy);
  });
  return Math.min(...distances);
}

function toNumerals(scene: Scene, seenRings: readonly SeenRing[], { at }: Press): Gap[] {
  return seenRings.map((seenRing) => {
    const [centre, scale] = numeralOf(scene, seenRing, 'below');
    return [seenRing.ring, Math.max(0, toChain(at, [centre]) - NUMERAL_RADIUS * scale)];
  });
}

/** The piece that is painted last comes first. */
function toWires(scene: Scene, seenRings: readonly SeenRing[], { at, posts }: Press): Gap[] {
  const { camera } = scene;
  const gaps = new Map<Piece, Gap>();
  for (const { ring, pose, ellipse, arcs } of seenRings) {
    const note = (piece: Piece, distance: number, kind: keyof typeof HALF_WIDTHS): void =>
      void gaps.set(piece, [ring, Math.max(0, distance - HALF_WIDTHS[kind])]);
    const post = postOf(ring, pose);
    const eye = project(camera, post.at(0));
    const bar = project(camera, post.at(Math.max(0, post.toBar)));
    const toEye = toChain(at, [eye]) - EYE_RADIUS * UNIT * Math.abs(camera.right[0]);
    note(`under post ${ring}`, toChain(at, [bar, project(camera, beadOf(ring, pose))]), 'post');
    if (pose.height >= 0)
      note(`above post ${ring}`, Math.min(toEye, toChain(at, [eye, bar])), 'post');
    for (const level of ['under', 'above'] as const) {
      for (const side of ['back', 'front'] as const) {
        const distances = arcs[level][side].map((arc) => toChain(at, chainOf(ellipse, arc)));
        note(`${level} ${side} ${ring}`, Math.min(...distances), 'ring');
      }
    }
  }
  return paintingOrder(camera, seenRings)
    .filter((piece) => posts || !piece.includes('post'))
    .reverse()
    .map((piece) => gaps.get(piece))
    .filter((gap) => gap !== undefined);
}

/**
 * The ring whose mark, numeral, wire or post is nearest to a press, if any is within reach. It goes by
 * the poses in which the rings rest, so that a move under way changes no target.
 */
export function ringNear(scene: Scene, press: Press, resting: readonly Pose[]): number | null {
  const poses = resting.map((pose) => seenRingsOf(pose, scene.camera, scene.seenRings));
  const gaps = [
    ...(press.marks ?? []),
    ...poses.flatMap((seenRings) => toNumerals(scene, seenRings, press)),
    ...poses.flatMap((seenRings) => toWires(scene, seenRings, press)),
  ];
  const least = Math.min(press.reach, ...gaps.map(([, gap]) => gap));
  return gaps.find(([, gap]) => gap === least)?.[0] ?? null;
}
