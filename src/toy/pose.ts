import { mixNumber } from 'framer-motion';
import type { Move } from '../core/move';
import { isOn, type Position } from '../core/position';
import type { Stage, StageName } from '../core/stages';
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

/** A pose that the motion passes through, and the stage that leads to it. */
export interface Key {
  readonly pose: Pose;
  readonly stage: Stage;
}

type KeyRow = readonly [
  stage: StageName,
  tip: number,
  height: number,
  pitch: number,
  roll: number,
  heightOfLowerRing: number,
  give: number,
];

/** Ring n coming off, between the bar's two slides. The tip is measured from post n's hole. */
const KEY_ROWS: readonly KeyRow[] = [
  ['slideBack', 1.2, 0.3, 47, 0, 0.3, 0],
  ['tip', 1.2, 0.35, 0, 0, 1.5, 0],
  ['tip', 1.85, 1.1, 0, 0, 2.2, 0],
  ['edgewise', 1.85, 1.4, 25, 77, 2.2, 0],
  ['slot', 1.85, 0.3, 35, 77, 0.85, 1],
  ['slot', 1.85, -0.9, 0, 77, 0.3, 1],
  ['flat', 1.85, -0.8, 20, 0, 0.3, 1],
  ['flat', 1.85, -0.5, 47, 0, 0.3, 0],
];
const LIFTED_ROW = 2;
const LIFTED_HEIGHT = 2.2;

/** How far below its neighbour's eye a ring hangs when that neighbour drags it up. */
const DRAG_DROP = Math.tan((REST_PITCH * Math.PI) / 180) - 0.25;

export function restingPose(rings: number, position: Position): Pose {
  return {
    tip: TIP_HOME,
    rings: Array.from({ length: rings }, (_, index) => ({
      x: holeX(index + 1),
      height: isOn(position, index + 1) ? ON_HEIGHT : OFF_HEIGHT,
      pitch: REST_PITCH,
      roll: 0,
    })),
  };
}

function keyOf(rings: number, position: Position, ring: number, row: KeyRow, lower = row[5]): Key {
  const [name, tip, height, pitch, roll, , give] = row;
  const poses = restingPose(rings, position).rings.map((rest, index): RingPose => {
    const other = index + 1;
    if (other === ring) return { ...rest, height, pitch, roll };
    if (other === ring - 1) return { ...rest, height: lower };
    if (other !== ring + 1 || !isOn(position, other) || give === 0) return rest;
    // The next ring circles the mover's post, and leans aside to let the mover by.
    return { x: rest.x + 0.27, height: 0.2, pitch: 63, roll: 0 };
  });
  return { pose: { tip: holeX(ring) + tip, rings: poses }, stage: { name, ring } };
}

/** The keys of a move, always in the order of taking off: putting on runs them backwards. */
export function keysOf(rings: number, move: Move): Key[] {
  const on = move.before | move.after;
  const off = move.before & move.after;
  const { ring } = move;
  // In a pair, ring 1 waits aloft while ring 2 drops, and then follows it through the slot.
  const middle = move.paired
    ? [
        ...KEY_ROWS.map((row, index) =>
          keyOf(rings, on, 2, row, index >= LIFTED_ROW ? LIFTED_HEIGHT : undefined),
        ),
        ...KEY_ROWS.slice(LIFTED_ROW + 1).map((row) => keyOf(rings, off, 1, row)),
      ]
    : KEY_ROWS.map((row) => keyOf(rings, on, ring, row));
  return [
    { pose: restingPose(rings, on), stage: { name: 'slideBack', ring } },
    ...middle,
    { pose: restingPose(rings, off), stage: { name: 'slideHome', ring } },
  ];
}

/** The straight path between two keys. A spline would drive the tip through a post. */
export function poseBetween(from: Pose, to: Pose, fraction: number, mover: number): Pose {
  const mix = (a: number, b: number): number => mixNumber(a, b, fraction);
  const rings = from.rings.map((a, index): RingPose => {
    const b = to.rings[index] ?? a;
    return {
      x: mix(a.x, b.x),
      height: mix(a.height, b.height),
      pitch: mix(a.pitch, b.pitch),
      roll: mix(a.roll, b.roll),
    };
  });
  for (let ring = mover - 2; ring >= 1; ring--) {
    const [dragged, neighbour] = [rings[ring - 1], rings[ring]];
    if (dragged && neighbour) {
      rings[ring - 1] = { ...dragged, height: Math.max(OFF_HEIGHT, neighbour.height - DRAG_DROP) };
    }
  }
  return { tip: mix(from.tip, to.tip), rings };
}
