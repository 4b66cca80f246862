// The unit is the distance between posts. x runs toward the tip, y up, z toward the viewer.
// The clearance test must still hold after any change here.

export const RING_RADIUS = 0.93;
export const REST_PITCH = 47;
export const ON_HEIGHT = 0.3;
export const OFF_HEIGHT = -0.5;

export const POST_LENGTH = 5.2;
export const PLATE_Y = -2.45;

/** The bar lies in y = 0, with a wire this far to each side of the slot's middle. */
export const SLOT_HALF_WIDTH = 0.42;
export const TIP_HOME = 1.9;

export function holeX(ring: number): number {
  return 1 - ring;
}

/** Where the straight wires end, behind the last post, with the bar at home. */
export function wiresEnd(rings: number): number {
  return holeX(rings) - 1.3;
}

/** From the wires' end to the end of the handle. */
export const HANDLE_LENGTH = 2.3;
