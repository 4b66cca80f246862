import {
  FREE_LIFT,
  TABLE_Y,
  HANDLE_LENGTH,
  LIFTED_HEIGHT,
  PLATE_Y,
  RING_RADIUS,
  TIP_HOME,
  handleX,
  holeX,
  spanOf,
} from '../model/dimensions';
import type { Vector } from '../model/geometry';
import { UNIT, project, type Camera } from './camera';

/** The part of the screen's plane that must be in view, by its middle. The browser fits it. */
export interface Frame {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type Ball = readonly [centre: Vector, radius: number];

/** The bracket under rings 1 to `highest`. Seen from above it stands lower, to keep clear of them. */
export function bracketOf({ down }: Camera, highest: number): [Vector, Vector, Vector, Vector] {
  const [from, to] = spanOf(highest);
  const top = Math.min(TABLE_Y, 2.9 / down[1]);
  const bottom = top + 0.18 / down[1];
  return [
    [from, top, 0],
    [from, bottom, 0],
    [to, bottom, 0],
    [to, top, 0],
  ];
}

/** Balls whose hull holds the toy through every move, and the handle at home. */
function hullOf(rings: number): Ball[] {
  const ends = [holeX(rings), holeX(1)].flatMap((x): Ball[] => [
    [[x + 0.85, LIFTED_HEIGHT - 1.05, 0], RING_RADIUS + 0.25],
    [[x + 0.8, -1.1, 0], RING_RADIUS + 0.3],
    [[x, TABLE_Y, 0], 0.3],
    [[x, PLATE_Y, 0], 0.8],
  ]);
  const handleEnd = handleX(rings) - HANDLE_LENGTH + 0.3;
  return [
    ...ends,
    [[holeX(Math.max(1, rings - 1)), LIFTED_HEIGHT, 0], 0.3],
    [[holeX(1), LIFTED_HEIGHT, 0], 0.3],
    [[TIP_HOME - 0.3, 0, 0], 0.6],
    [[handleEnd, 0, 0], 0.55],
    [[handleEnd, FREE_LIFT, 0], 0.55],
  ];
}

export function wholeFrame(camera: Camera, rings: number): Frame {
  const bracket = bracketOf(camera, rings).map((corner): Ball => [corner, 0.1]);
  return frameAround(camera, [...hullOf(rings), ...bracket]);
}

export function frameAround(camera: Camera, hull: readonly Ball[]): Frame {
  const balls = hull.map(([at, radius]): Ball => [project(camera, at), radius * UNIT]);
  function extent(axis: 0 | 1): [middle: number, size: number] {
    const low = Math.min(...balls.map(([at, radius]) => at[axis] - radius));
    const high = Math.max(...balls.map(([at, radius]) => at[axis] + radius));
    return [(low + high) / 2, high - low];
  }
  const [x, width] = extent(0);
  const [y, height] = extent(1);
  return { x, y, width, height };
}

/** A close look: the point that it centres on, and what it shows round that. */
export interface Shot {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function closeFrame(camera: Camera, shot: Shot): Frame {
  const [x, y] = project(camera, [shot.x, shot.y, 0]);
  return { x, y, width: shot.width * UNIT, height: shot.height * UNIT };
}

/** The pan is in shares of the frame's width and height. */
export function zoomedFrame(frame: Frame, zoom: number, panX: number, panY: number): Frame {
  const { x, y, width, height } = frame;
  return { x: x + panX * width, y: y + panY * height, width: width / zoom, height: height / zoom };
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Pixels to an SVG unit, as the browser fits a frame to a box. */
export function scaleIn(frame: Frame, box: Size): number {
  return Math.min(box.width / frame.width, box.height / frame.height);
}

/** Where a point of the screen's plane is in the box, in pixels from its top left. */
export function placeIn(frame: Frame, box: Size, [x, y]: Vector): [x: number, y: number] {
  const scale = scaleIn(frame, box);
  return [box.width / 2 + (x - frame.x) * scale, box.height / 2 + (y - frame.y) * scale];
}

export function viewBoxOf({ x, y, width, height }: Frame): string {
  return [x - width / 2, y - height / 2, width, height].map(Math.round).join(' ');
}
