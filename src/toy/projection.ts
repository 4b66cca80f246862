import { HANDLE_LENGTH, holeX, wiresEnd } from './dimensions';
import type { Vector } from './geometry';

export type Point = readonly [x: number, y: number];

/** SVG units between two posts. */
export const SCALE = 100;

/** An oblique view: the bar stays level and the posts upright. */
export function project([x, y, z]: Vector): Point {
  return [(x - 0.35 * z) * SCALE, (0.5 * z - y) * SCALE];
}

/** A point as path data, shifted toward the light at the upper left. */
export function plot(vector: Vector, shift = 0): string {
  const [x, y] = project([vector[0] - shift, vector[1] + shift, vector[2]]);
  return `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
}

export interface Frame {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Holds every ring, post and bead through every move, and the handle when the bar is home. */
export function frameOf(rings: number, mirrored: boolean): Frame {
  const left = Math.round((wiresEnd(rings) - HANDLE_LENGTH - 0.1) * SCALE);
  const right = 2.15 * SCALE;
  return { x: mirrored ? -right : left, y: -2.5 * SCALE, width: right - left, height: 8.9 * SCALE };
}

/** Where a ring's post stands in the frame. */
export function columnX(ring: number, mirrored: boolean): number {
  return holeX(ring) * (mirrored ? -SCALE : SCALE);
}
