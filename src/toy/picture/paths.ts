import type { Arc, Circle, Vector } from '../model/geometry';

/** Round wire is painted in coats, each narrower than the last and further toward the light. */
export interface Coat {
  readonly name: string;
  /** In SVG units. */
  readonly shift: number;
  /** Each coat runs on past a cut further than the coat beneath it, which hides the seam. */
  readonly overlap: number;
}

/** Shifts are shares of the wire's 118 units. The bounce is light that the table throws back. */
export const COATS: readonly Coat[] = [
  { name: 'edge', shift: 0, overlap: 0.002 },
  { name: 'bounce', shift: -33, overlap: 0.04 },
  { name: 'body', shift: 22, overlap: 0.04 },
  { name: 'glint', shift: 31, overlap: 0.08 },
];

/** A ring's far arc is duller, so that the bar is seen to run in front of it. */
export const FAR_COATS: readonly Coat[] = [
  { name: 'edge', shift: 0, overlap: 0.002 },
  { name: 'dusk', shift: 22, overlap: 0.04 },
];

/** Painted under a wire in the paper's colour, it parts that wire from any that it crosses. */
export const GAP: Coat = { name: 'gap', shift: 0, overlap: -0.012 };

/** A post is thin enough to do with fewer. */
export const POST_COATS: readonly Coat[] = [
  { name: 'edge', shift: 0, overlap: 0.002 },
  { name: 'body', shift: 12, overlap: 0.03 },
];

export const WHOLE_TURN: Arc = [0, 2 * Math.PI];

/** The light is above, and a little to the left. */
const LIGHT = { x: -0.45, y: -0.89 };

function pair(x: number, y: number): string {
  return `${Math.round(x)} ${Math.round(y)}`;
}

/** A point on the screen as path data, shifted toward the light. */
export function plot(point: Vector, shift = 0): string {
  return pair(point[0] + shift * LIGHT.x, point[1] + shift * LIGHT.y);
}

export function linePath(points: readonly Vector[], shift = 0): string {
  return `M${points.map((point) => plot(point, shift)).join(' ')}`;
}

/** Barbs for a line that ends at `to`. */
export function arrowhead(from: Vector, to: Vector, barb: number): string {
  const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const back = (turn: number): Vector => [
    to[0] - barb * Math.cos(heading + turn),
    to[1] - barb * Math.sin(heading + turn),
    0,
  ];
  return linePath([back(0.55), to, back(-0.55)]);
}

/**
 * Cubic curves, since an elliptical arc command is unstable for a ring seen edge on.
 * They are relative, so that rings which hang alike have the same text, and the built page packs small.
 * With `L` for a start, the arc joins on to the path before it.
 */
export function arcPath(ellipse: Circle, [from, to]: Arc, shift = 0, start = 'M'): string {
  const { centre, cosine, sine } = ellipse;
  const count = Math.max(1, Math.ceil((to - from) / 1.8));
  const sweep = (to - from) / count;
  const reach = (4 / 3) * Math.tan(sweep / 4);
  let path = start;
  let lastX = 0;
  let lastY = 0;
  // Written out in numbers, since a turn draws two hundred of these in each frame.
  for (let knot = 0; knot <= count; knot++) {
    const cos = Math.cos(from + sweep * knot);
    const sin = Math.sin(from + sweep * knot);
    const x = Math.round(cosine[0] * cos + sine[0] * sin);
    const y = Math.round(cosine[1] * cos + sine[1] * sin);
    const dx = reach * (sine[0] * cos - cosine[0] * sin);
    const dy = reach * (sine[1] * cos - cosine[1] * sin);
    // `s` mirrors the control point before it, so only the first curve needs both of its own.
    if (knot === 0) path += `${plot([centre[0] + x, centre[1] + y, 0], shift)}c${pair(dx, dy)} `;
    else
      path += `${knot > 1 ? 's' : ''}${pair(x - lastX - dx, y - lastY - dy)} ${pair(x - lastX, y - lastY)}`;
    lastX = x;
    lastY = y;
  }
  return path;
}

/** An upright ellipse; with one radius, the outline of a ball. */
export function ovalPath([x, y]: Vector, across: number, down = across): string {
  const half = `a${Math.round(across)} ${Math.round(down)} 0 0 1`;
  const width = 2 * Math.round(across);
  return `M${pair(x - across, y)}${half} ${width} 0${half} ${-width} 0z`;
}
