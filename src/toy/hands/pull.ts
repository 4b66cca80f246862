import { clamp, mixNumber } from 'framer-motion';
import type { Move } from '../../core/move';
import type { StageName } from '../../core/stages';
import { choreograph } from '../choreography';
import { circleOf } from '../model/geometry';

/** Where a finger has brought a move, and whether letting go there makes it. */
export interface Grip {
  readonly progress: number;
  readonly made: boolean;
}

/** How far a straight pull down goes to take a ring all the way off. */
const FULL_PULL = 2.4;
/** How near the top of its path a finger must bring the ring, and how far back before it counts again. */
const [AT_TOP, CLEAR_OF_TOP] = [0.25, 0.6];

/**
 * Reads a finger's rise since it took hold, in the toy's units. The ring's path goes up one side
 * of a summit and down the other, so one height means two places: the ring keeps to the side that
 * it is on until the finger takes it over the top.
 */
export function createPull(rings: number, move: Move): (rise: number) => Grip {
  const { stages, poseAt } = choreograph(rings, move);
  const heightAt = (progress: number): number => {
    const pose = poseAt(progress).rings[move.ring - 1];
    return pose ? circleOf(pose).centre[1] : 0;
  };
  const spanOf = (...names: StageName[]): [from: number, to: number] => {
    const named = stages.filter(({ stage }) => names.includes(stage.name));
    return [named[0]?.from ?? 0, named.at(-1)?.to ?? 1];
  };
  const [overTip, throughSlot] = [spanOf('tip'), spanOf('slot', 'flat')];
  const off = move.direction === 'off';
  const [climb, descent] = off ? [overTip, throughSlot] : [throughSlot, overTip];
  const start = heightAt(0);
  const top = heightAt(off ? overTip[1] : overTip[0]) - start;
  const end = heightAt(1) - start;

  /** Blends the nearest place on one side with an even spread, so that no part is skipped. */
  function placeOn([from, to]: readonly [number, number], share: number, rise: number): number {
    const even = mixNumber(from, to, clamp(0, 1, share));
    if (share <= 0 || share >= 1 || move.paired) return even;
    const places = Array.from({ length: 41 }, (_, step) => mixNumber(from, to, step / 40));
    const miss = (place: number): number =>
      Math.abs(heightAt(place) - start - rise) + 2 * Math.abs(place - even);
    return places.reduce((best, place) => (miss(place) < miss(best) ? place : best));
  }

  let [over, atTop] = [false, false];
  return (rise) => {
    if (!atTop && rise > top - AT_TOP) [over, atTop] = [!over, true];
    if (rise < top - CLEAR_OF_TOP) atTop = false;
    // Brought right back down, a ring that was going on returns the way it came.
    if (!off && rise < end / 2) over = false;

    if (over) return { progress: placeOn(descent, (top - rise) / (top - end), rise), made: true };
    if (off && rise < 0) {
      // A rough pull down: the ring goes over the top by itself.
      const share = Math.min(-rise / FULL_PULL, 1);
      return { progress: mixNumber(climb[0], descent[1], share), made: share > 0.5 };
    }
    return { progress: placeOn(climb, rise / top, rise), made: !off && rise > top / 2 };
  };
}
