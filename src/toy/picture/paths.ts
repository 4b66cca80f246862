import { pointOn, type Arc, type Circle, type Vector } from '../model/geometry';

/** Round wire is painted in coats, each narrower than the last and further toward the light. */
export interface Coat {
  readonly name: string;
  /** In SVG units. */
  readonly shift: number;
  /** Each coat runs on past a cut further than the coat beneath it, which hides the seam. */
  readonly overlap: number;
}

export const COATS: readonly Coat[] = [
  { name: 'edge', shift: 0, overlap: 0.002 },
  { name: 'body', shift: 2, overlap: 0.022 },
  { name: 'light', shift: 9, overlap: 0.048 },
  { name: 'glint', shift: 16, overlap: 0.074 },
];

/** A post is thin enough to do with fewer. */
export const POST_COATS: readonly Coat[] = [
  { name: 'edge', shift: 0, overlap: 0.002 },
  { name: 'light', shift: 4, overlap: 0.03 },
];

export const WHOLE_TURN: Arc = [0, 2 * Math.PI];

/** A point on the screen as path data, shifted toward the light at the upper left. */
export function plot(point: Vector, shift = 0): string {
  return `${Math.round(point[0] - shift)} ${Math.round(point[1] - shift)}`;
}

export function linePath(points: readonly Vector[], shift = 0): string {
  return `M${points.map((point) => plot(point, shift)).join(' ')}`;
}

/**
 * Cubic curves, since an elliptical arc command is unstable for a ring seen edge on.
 * With `L` for a start, the arc joins on to the path before it.
 */
export function arcPath(ellipse: Circle, [from, to]: Arc, shift = 0, start = 'M'): string {
  const count = Math.ceil(Math.abs(to - from) / 1.8);
  const sweep = (to - from) / count;
  const reach = (4 / 3) * Math.tan(sweep / 4);
  const at = (angle: number, along = 0): string => plot(pointOn(ellipse, angle, along), shift);
  let path = start + at(from);
  for (let index = 0; index < count; index++) {
    const [a, b] = [from + sweep * index, from + sweep * (index + 1)];
    path += `C${at(a, reach)} ${at(b, -reach)} ${at(b)}`;
  }
  return path;
}

/** An upright ellipse; with one radius, the outline of a ball. */
export function ovalPath([x, y]: Vector, across: number, down = across): string {
  const half = `a${Math.round(across)} ${Math.round(down)} 0 0 1`;
  const width = 2 * Math.round(across);
  return `M${plot([x - across, y, 0])}${half} ${width} 0${half} ${-width} 0z`;
}
