import { clamp, mixNumber } from 'framer-motion';
import type { Move } from '../../core/move';
import type { StageName } from '../../core/stages';
import { choreograph } from '../choreography';
import { OFF_HEIGHT, ON_HEIGHT } from '../model/dimensions';
import { circleOf } from '../model/geometry';

/** Where a finger has brought a move, and whether letting go there makes it. */
export interface Grip {
  readonly progress: number;
  readonly made: boolean;
  /** How far a ring on the bar has been pulled down, up to 1. */
  readonly tug?: number;
}

/** From a ring's place on the bar to its place under it. */
const DROP = ON_HEIGHT - OFF_HEIGHT;
/** A finger may fall this short of the top of the ring's path, and still take it over. */
const GRACE = 0.15;
/** How far a finger must come down from the top before it can go over again. */
const CLEAR_OF_TOP = 0.4;
/** Turning flat hardly lowers a ring, but gets this share of the finger's way on its side. */
const FLAT_SHARE = 0.15;

/**
 * Reads a finger's rise since it took hold, in the toy's units. The ring's path climbs past the tip
 * and comes down through the slot, so one height means two places: the ring keeps to the side that
 * it is on until the finger takes it over the top. Nearer its new place than its old, it is made.
 */
export function createPull(rings: number, move: Move): (rise: number) => Grip {
  // Worked out for taking off, and turned round at the end.
  const off = move.direction === 'off';
  const { stages, poseAt } = choreograph(rings, { ...move, direction: 'off' });
  const timesOf = (name: StageName): [from: number, to: number] => {
    const named = stages.filter((stage) => stage.name === name);
    return [named[0]?.from ?? 0, named.at(-1)?.to ?? 1];
  };
  const heightAt = (progress: number): number => {
    const pose = poseAt(progress).rings[move.ring - 1];
    return pose ? circleOf(pose).centre[1] : 0;
  };
  const tip = timesOf('tip');
  const slot = timesOf('slot');
  const [, hanging] = timesOf('flat');
  const onHeight = heightAt(0);
  const offHeight = heightAt(1);
  const top = heightAt(tip[1]) - GRACE;

  const pastTheTip = (height: number): number =>
    mixNumber(...tip, clamp(0, 1, (height - onHeight) / (top - onHeight)));
  function throughTheSlot(height: number): number {
    const left = clamp(0, 1, (height - offHeight) / (top - offHeight));
    return left < FLAT_SHARE
      ? mixNumber(hanging, slot[1], left / FLAT_SHARE)
      : mixNumber(...slot, (1 - left) / (1 - FLAT_SHARE));
  }

  let over = false;
  let atTop = false;
  return (rise) => {
    const height = (off ? onHeight : offHeight) + rise;
    if (!atTop && height >= top) {
      over = !over;
      atTop = true;
    }
    if (height < top - CLEAR_OF_TOP) atTop = false;

    if (!off) {
      // Brought right back down, a ring that was going on returns the way it came.
      if (height < (onHeight + offHeight) / 2) over = false;
      const progress = 1 - (over ? pastTheTip : throughTheSlot)(height);
      return { progress, made: over || rise > DROP / 2 };
    }
    if (over) return { progress: throughTheSlot(height), made: Math.abs(rise) > DROP / 2 };
    if (rise >= 0) return { progress: pastTheTip(height), made: false };
    // The way off begins upward, against this finger, so it waits until the ring is let go.
    const tug = Math.min(-rise / DROP, 1);
    return { progress: tip[0], made: tug > 0.5, tug };
  };
}
