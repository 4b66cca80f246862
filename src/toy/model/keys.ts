import type { Move } from '../../core/move';
import { isOn, type Position } from '../../core/position';
import type { Stage, StageName } from '../../core/stages';
import { LIFTED_HEIGHT, OFF_HEIGHT, ON_HEIGHT, REST_PITCH, holeX } from './dimensions';
import { restingPose, type Pose, type RingPose } from './pose';

/** One stage of a move, as the key poses that it passes through, its first and last included. */
export interface Leg {
  readonly stage: Stage;
  readonly keys: readonly Pose[];
}

type KeyRow = readonly [
  tip: number,
  height: number,
  pitch: number,
  roll: number,
  heightOfLowerRing: number,
  /** Ring n + 1, if it is on, circles the mover's post, and leans aside to let the mover by. */
  give?: readonly [lean: number, pitch: number, height: number],
];
type StageRows = readonly [StageName, ...KeyRow[]];

// The tip's two places, from post n's hole. The bar keeps still there while the rings move, which
// is easier to copy, and spares repainting every ring that it passes through.
const BACK = 1.23;
const FORWARD = 1.84;

// Ring n coming off.
const OVER_THE_TIP: readonly StageRows[] = [
  ['slideBack', [BACK, ON_HEIGHT, REST_PITCH, 0, ON_HEIGHT]],
  ['tip', [BACK, 0.36, 16, 0, 1.5], [BACK, 1.1, 14, 0, LIFTED_HEIGHT]],
  ['slideUnder', [FORWARD, 1.1, 14, 0, LIFTED_HEIGHT]],
];
const THROUGH_THE_SLOT: readonly StageRows[] = [
  ['edgewise', [FORWARD, 1.54, 28, 73, LIFTED_HEIGHT]],
  [
    'slot',
    [FORWARD, 0.38, 40, 75, 0.98, [0.31, 61, 0.36]],
    [FORWARD, -0.9, 3, 71, 0.27, [0.43, 69, 0.21]],
  ],
  [
    'flat',
    [FORWARD, -0.27, 36, 0, 0.39, [0.34, 63, 0.33]],
    [FORWARD, OFF_HEIGHT, REST_PITCH, 0, ON_HEIGHT],
  ],
];

/** How far the eye of ring n − 2 leans away as it sinks past the tip. */
const EYE_DODGE = 0.09;

function keyOf(rings: number, position: Position, ring: number, row: KeyRow, lower = row[4]): Pose {
  const [tip, height, pitch, roll, , give] = row;
  const poses = restingPose(rings, position).rings.map((rest, index): RingPose => {
    const other = index + 1;
    if (other === ring) return { ...rest, height, pitch, roll };
    if (other === ring - 1) return { ...rest, height: lower };
    if (other === ring - 2 && give) return { ...rest, x: rest.x + EYE_DODGE };
    if (other !== ring + 1 || !isOn(position, other) || !give) return rest;
    return { x: rest.x + give[0], pitch: give[1], height: give[2], roll: 0 };
  });
  return { tip: holeX(ring) + tip, rings: poses };
}

/** The legs of a move, always in the order of taking off: putting on runs them backwards. */
export function legsOf(rings: number, move: Move): Leg[] {
  const on = move.before | move.after;
  const off = move.before & move.after;
  const legs: Leg[] = [];
  let reached = restingPose(rings, on);

  function add(stage: Stage, keys: readonly Pose[]): void {
    legs.push({ stage, keys: [reached, ...keys] });
    reached = keys.at(-1) ?? reached;
  }
  function handle(
    stages: readonly StageRows[],
    from: Position,
    ring: number,
    lower?: number,
  ): void {
    for (const [name, ...rows] of stages) {
      add(
        { name, ring },
        rows.map((row) => keyOf(rings, from, ring, row, lower)),
      );
    }
  }

  handle(OVER_THE_TIP, on, move.ring);
  // In a pair, ring 1 waits aloft while ring 2 drops, and then follows it through the slot.
  handle(THROUGH_THE_SLOT, on, move.ring, move.paired ? LIFTED_HEIGHT : undefined);
  if (move.paired) handle(THROUGH_THE_SLOT, off, 1);
  add({ name: 'slideHome', ring: move.ring }, [restingPose(rings, off)]);
  return legs;
}
