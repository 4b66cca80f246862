// The unit is the distance between posts. x runs toward the tip, y up, z toward the viewer.
// The clearance test must still hold after any change here.

export const RING_RADIUS = 0.94;
export const REST_PITCH = 44;
export const ON_HEIGHT = 0.26;
export const OFF_HEIGHT = -0.49;
/** The highest that an eye is ever lifted. */
export const LIFTED_HEIGHT = 2.2;

export const EYE_RADIUS = 0.11;
export const POST_LENGTH = 4.85;
export const BEAD_RADIUS = 0.12;

/** The plate's upper face. */
export const PLATE_Y = -2.3;
export const PLATE_THICKNESS = 0.17;
export const PLATE_HALF_WIDTH = 0.32;

/** Where the shadow falls, just under the beads. */
export const TABLE_Y = -3.6;
/** How far a bar that nothing holds is lifted. Picture.module.css has the same figure. */
export const FREE_LIFT = 1.15;

/** The bar lies in y = 0, with a wire this far to each side of the slot's middle. */
export const SLOT_HALF_WIDTH = 0.43;
export const TIP_HOME = 2.1;
/** From the handle to where the wires run straight. */
export const NECK_LENGTH = 0.65;
export const HANDLE_LENGTH = 1.6;

export function holeX(ring: number): number {
  return 1 - ring;
}

/** The stretch of x that rings 1 to `rings` take up, from the highest one's post to ring 1's far side. */
export function spanOf(rings: number): [from: number, to: number] {
  return [holeX(rings) - 0.1, holeX(1) + 1.55];
}

/** Where the wires enter the handle, with the bar at home. */
export function handleX(rings: number): number {
  return holeX(rings) - 0.5 - NECK_LENGTH;
}
