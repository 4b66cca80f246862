import { cubicBezier, easeInOut, interpolate } from 'framer-motion';
import type { Move } from '../core/move';
import type { Stage } from '../core/stages';
import { TIP_HOME, holeX } from './dimensions';
import { keysOf, poseBetween, type Key, type Pose } from './pose';

/** A move as a function of its progress, from 0 to 1. */
export interface Choreography {
  readonly poseAt: (progress: number) => Pose;
  readonly stageAt: (progress: number) => Stage;
}

/** Soft at both ends and nearly even between, so the ring flows through its keys. */
const handling = cubicBezier(0.2, 0.05, 0.8, 0.95);

export function choreograph(rings: number, move: Move): Choreography {
  const keys = keysOf(rings, move);
  const last = keys.length - 1;
  // In units of the time between two keys; a long slide gets more.
  const slide = 0.55 + 0.7 * Math.sqrt(TIP_HOME - holeX(move.ring) - 1.2);
  const share = slide / (2 * slide + last - 2);
  const keyTime = interpolate([0, share, 1 - share, 1], [0, 1, last - 1, last], {
    ease: [easeInOut, handling, easeInOut],
  });

  function segmentAt(progress: number): [from: Key, to: Key, fraction: number] {
    const time = keyTime(move.direction === 'off' ? progress : 1 - progress);
    const index = Math.min(Math.floor(time), last - 1);
    const [from, to] = [keys[index], keys[index + 1]];
    if (!from || !to) throw new RangeError(`Not a progress through a move: ${progress}`);
    return [from, to, time - index];
  }

  return {
    poseAt(progress: number): Pose {
      const [from, to, fraction] = segmentAt(progress);
      return poseBetween(from.pose, to.pose, fraction, move.ring);
    },
    stageAt: (progress: number): Stage => segmentAt(progress)[1].stage,
  };
}
