import { allOn, isOn, ringNumbers, ringsOn, type Position } from './position';

/** Why a ring cannot move. At least one of the two causes is present. */
export interface Refusal {
  readonly ring: number;
  /** Ring n − 1 when it is off: its post is outside the slot, and ring n circles that post. */
  readonly mustGoOn: number | null;
  /** Lower rings that are on: their posts stop the tip before it gets back to ring n. */
  readonly mustComeOff: readonly number[];
}

/** The rule, which is the same for putting on as for taking off. Null when the ring can move. */
export function refusalOf(position: Position, ring: number): Refusal | null {
  if (ring === 1) return null;
  const mustGoOn = isOn(position, ring - 1) ? null : ring - 1;
  const mustComeOff = ringsOn(position & allOn(ring - 2));
  return mustGoOn === null && mustComeOff.length === 0 ? null : { ring, mustGoOn, mustComeOff };
}

export function ringsInTheWay({ mustGoOn, mustComeOff }: Refusal): readonly number[] {
  return mustGoOn === null ? mustComeOff : [mustGoOn, ...mustComeOff];
}

export function movableRings(rings: number, position: Position): number[] {
  return ringNumbers(rings).filter((ring) => refusalOf(position, ring) === null);
}
