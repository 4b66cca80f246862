import { clamp } from 'framer-motion';
import { RADIANS, type Circle, type Vector } from '../model/geometry';

/** SVG units between two posts: enough that path data needs only whole numbers. */
export const UNIT = 1000;

/** Within these the plate, the bar and the two levels never change places. */
export const LOWEST_ELEVATION = 8;
export const HIGHEST_ELEVATION = 85;

/** Where the toy is seen from, in degrees. A yaw of 90 looks at the tip end on. */
export interface Bearing {
  readonly yaw: number;
  readonly elevation: number;
  /** 1 keeps the bar level, and 0 lets it slope. */
  readonly level: number;
}

/** An orthographic view, as the toy's directions that run across, down and out of the screen. */
export interface Camera {
  readonly right: Vector;
  readonly down: Vector;
  readonly toward: Vector;
}

/** From 1 at `full` smoothly down to 0 at `gone`. */
function fading(value: number, full: number, gone: number): number {
  const share = clamp(0, 1, (value - gone) / (full - gone));
  return share * share * (3 - 2 * share);
}

export function cameraOf({ yaw, elevation, level }: Bearing, mirrored: boolean): Camera {
  const sinYaw = Math.sin(yaw * RADIANS);
  const cosYaw = Math.cos(yaw * RADIANS);
  const sinUp = Math.sin(elevation * RADIANS);
  const cosUp = Math.cos(elevation * RADIANS);
  // Near a side view, a vertical shear keeps the bar level. It changes no depth.
  const levelling = level * fading(Math.abs(sinYaw), 0.36, 0.8) * fading(elevation, 40, 85);
  const shear = levelling && (levelling * sinYaw * sinUp) / cosYaw;
  const flip = mirrored ? -1 : 1;
  return {
    right: [flip * cosYaw, 0, -flip * sinYaw],
    down: [sinYaw * sinUp - shear * cosYaw, -cosUp, cosYaw * sinUp + shear * sinYaw],
    toward: [sinYaw * cosUp, sinUp, cosYaw * cosUp],
  };
}

/** A point's place on the screen and its nearness to the viewer, in SVG units. */
export function project({ right, down, toward }: Camera, [x, y, z]: Vector): Vector {
  return [
    UNIT * (right[0] * x + right[2] * z),
    UNIT * (down[0] * x + down[1] * y + down[2] * z),
    UNIT * (toward[0] * x + toward[1] * y + toward[2] * z),
  ];
}

export function projectCircle(camera: Camera, { centre, cosine, sine }: Circle): Circle {
  return {
    centre: project(camera, centre),
    cosine: project(camera, cosine),
    sine: project(camera, sine),
  };
}
