import {
  arcsOf,
  circleOf,
  pointOn,
  postOf,
  type Arc,
  type Circle,
  type Level,
  type Side,
  type Vector,
} from './geometry';
import type { RingPose } from './pose';
import { SCALE, plot } from './projection';

/** Round wire is painted in coats, each narrower than the last and further toward the light. */
export interface Coat {
  readonly name: 'edge' | 'body' | 'light' | 'glint';
  readonly shift: number;
  /** Each coat runs on past a cut further than the coat beneath it, which hides the seam. */
  readonly overlap: number;
}

export const COATS: readonly Coat[] = [
  { name: 'edge', shift: 0, overlap: 0.002 },
  { name: 'body', shift: 0.004, overlap: 0.025 },
  { name: 'light', shift: 0.014, overlap: 0.06 },
  { name: 'glint', shift: 0.023, overlap: 0.095 },
];

/** A post is thin enough to do with fewer. */
export const POST_COATS: readonly Coat[] = [
  { name: 'edge', shift: 0, overlap: 0.002 },
  { name: 'light', shift: 0.003, overlap: 0.025 },
  { name: 'glint', shift: 0.012, overlap: 0.06 },
];

const EYE_RADIUS = 0.125;

/** One piece of a ring or of its post, as path data for each coat. */
export type Piece = (ring: number, pose: RingPose) => string[];

/** Cubic curves, since an elliptical arc command is unstable for a ring seen edge on. */
function arcPath(circle: Circle, [from, to]: Arc, shift: number): string {
  const count = Math.ceil((to - from) / 1.8);
  const sweep = (to - from) / count;
  const reach = (4 / 3) * Math.tan(sweep / 4);
  const at = (angle: number, along = 0): string => plot(pointOn(circle, angle, along), shift);
  let path = `M${at(from)}`;
  for (let index = 0; index < count; index++) {
    const [a, b] = [from + sweep * index, from + sweep * (index + 1)];
    path += `C${at(a, reach)} ${at(b, -reach)} ${at(b)}`;
  }
  return path;
}

function ringPiece(level: Level, side: Side): Piece {
  return (_, pose) => {
    const circle = circleOf(pose);
    const arcs = arcsOf(circle, level, side);
    return COATS.map(({ overlap, shift }) =>
      arcs.map(([from, to]) => arcPath(circle, [from - overlap, to + overlap], shift)).join(''),
    );
  };
}

function eyePath([x, y]: Vector, shift: number): string {
  const r = EYE_RADIUS * SCALE;
  const half = `a${r} ${r} 0 1 0`;
  return `M${plot([x - EYE_RADIUS, y, 0], shift)}${half} ${2 * r} 0${half} ${-2 * r} 0z`;
}

function postPiece(level: Level): Piece {
  return (ring, pose) => {
    const { at, toBar, toPlate } = postOf(ring, pose);
    const holdsEye = pose.height >= 0 === (level === 'above');
    return POST_COATS.map(({ shift, overlap }) => {
      const [from, to] =
        level === 'above'
          ? [EYE_RADIUS, toBar + overlap]
          : [Math.max(EYE_RADIUS, toBar), toPlate + shift];
      const eye = holdsEye ? eyePath(at(0), shift) : '';
      return to > from ? `${eye}M${plot(at(from), shift)}L${plot(at(to), shift)}` : eye;
    });
  };
}

export interface Layer {
  readonly level: Level;
  readonly part: Side | 'post';
  readonly piece: Piece;
}

/**
 * The painting order, with the bar between the two levels and the highest ring first in each
 * layer. Cutting at y = 0 and z = 0 makes this one order true for every pose.
 */
export const LAYERS: readonly Layer[] = (['under', 'above'] as const).flatMap((level): Layer[] => [
  { level, part: 'back', piece: ringPiece(level, 'back') },
  { level, part: 'post', piece: postPiece(level) },
  { level, part: 'front', piece: ringPiece(level, 'front') },
]);
