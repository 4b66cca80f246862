import type { Move } from '../../core/move';
import { isOn } from '../../core/position';
import { stagesOf, type StageName } from '../../core/stages';
import { LIFTED_HEIGHT, OFF_HEIGHT, ON_HEIGHT, REST_PITCH, holeX } from './dimensions';
import { restingPose, type Pose, type RingPose } from './pose';

type KeyRow = readonly [
  tip: number,
  height: number,
  pitch: number,
  roll: number,
  heightOfLowerRing: number,
  /** Ring n + 1, if it is on, circles the mover's post, and leans aside to let the mover by. */
  give?: readonly [lean: number, pitch: number, height: number],
];

// The tip's two places, from post n's hole. The bar keeps still there while the rings move, which
// is easier to copy, and spares repainting every ring that it passes through.
const BACK = 1.23;
const FORWARD = 1.84;

/** Ring n coming off: the keys that each stage passes through, after the one that it starts from. */
const ROWS: Record<StageName, readonly KeyRow[]> = {
  slideBack: [[BACK, ON_HEIGHT, REST_PITCH, 0, ON_HEIGHT]],
  tip: [
    [BACK, 0.36, 16, 0, 1.5],
    [BACK, 1.1, 14, 0, LIFTED_HEIGHT],
  ],
  slideUnder: [[FORWARD, 1.1, 14, 0, LIFTED_HEIGHT]],
  edgewise: [[FORWARD, 1.54, 28, 73, LIFTED_HEIGHT]],
  slot: [
    [FORWARD, 0.38, 40, 75, 0.98, [0.31, 61, 0.36]],
    [FORWARD, -0.9, 3, 71, 0.27, [0.43, 69, 0.21]],
  ],
  flat: [
    [FORWARD, -0.27, 36, 0, 0.39, [0.34, 63, 0.33]],
    [FORWARD, OFF_HEIGHT, REST_PITCH, 0, ON_HEIGHT],
  ],
  slideHome: [],
};

/** How far the eye of ring n − 2 leans away as it sinks past the tip. */
const EYE_DODGE = 0.09;

function keyOf(rings: number, move: Move, ring: number, row: KeyRow): Pose {
  const [tip, height, pitch, roll, lower, give] = row;
  // By the time that ring 1 of a pair is handled, ring 2 is off.
  const position = ring === move.ring ? move.before | move.after : move.before & move.after;
  // In a pair the bar makes room for both rings at once, and ring 1 waits aloft while ring 2 drops.
  const waits = move.paired && tip === FORWARD;
  const poses = restingPose(rings, position).rings.map((rest, index): RingPose => {
    const other = index + 1;
    if (other === ring) return { ...rest, height, pitch, roll };
    if (other === ring - 1) return { ...rest, height: waits ? LIFTED_HEIGHT : lower };
    if (other === ring - 2 && give) return { ...rest, x: rest.x + EYE_DODGE };
    if (other !== ring + 1 || !isOn(position, other) || !give) return rest;
    return { x: rest.x + give[0], height: give[2], pitch: give[1], roll: 0 };
  });
  return { tip: holeX(waits ? 1 : ring) + tip, rings: poses };
}

/** For each stage, the key poses that it passes through, its first and last included. */
export function legsOf(rings: number, move: Move): Pose[][] {
  let reached = restingPose(rings, move.before | move.after);
  const legs = stagesOf({ ...move, direction: 'off' }).map(({ name, ring }) => {
    const keys = [reached, ...ROWS[name].map((row) => keyOf(rings, move, ring, row))];
    if (name === 'slideHome') keys.push(restingPose(rings, move.before & move.after));
    reached = keys.at(-1) ?? reached;
    return keys;
  });
  return move.direction === 'off' ? legs : legs.map((keys) => keys.toReversed()).reverse();
}
