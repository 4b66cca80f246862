import { clamp } from 'framer-motion';
import type { Move } from '../core/move';
import { isLongSlide, restsOf, stagesOf, type Rest, type Stage } from '../core/stages';
import { legsOf } from './model/keyPoses';
import { poseBetween, type Pose } from './model/pose';

/** What an explanation shows at a rest: the pose there, and the pose that the stage leads to. */
export interface Cue extends Rest {
  readonly move: Move;
  readonly from: Pose;
  readonly to: Pose;
}

/** A move as a function of its progress, from 0 to 1. */
export interface Choreography {
  readonly poseAt: (progress: number) => Pose;
  /** In the order in which they play. */
  readonly stages: readonly Stage[];
}

/** The bar starts and stops softly. A ring only slackens, so that it flows from stage to stage. */
function eased({ name }: Stage, time: number): number {
  const softness = isLongSlide(name) ? 1 : 0.4;
  return time + softness * time * (1 - time) * (2 * time - 1);
}

export function choreograph(rings: number, move: Move): Choreography {
  const legs = legsOf(rings, move);
  const stages = stagesOf(move);

  function poseAt(progress: number): Pose {
    const at = stages.findIndex(({ to }) => Math.min(progress, 1) <= to);
    const stage = stages[at];
    const keys = legs[at];
    if (!stage || !keys) throw new RangeError(`Not a progress through a move: ${progress}`);
    const { from, to } = stage;
    const time = eased(stage, clamp(0, 1, (progress - from) / (to - from))) * (keys.length - 1);
    const index = Math.min(Math.floor(time), keys.length - 2);
    const start = keys[index];
    const end = keys[index + 1];
    if (!start || !end) throw new RangeError('A stage has at least two keys');
    return poseBetween(start, end, time - index, move.ring);
  }

  return { poseAt, stages };
}

export function cuesOf(rings: number, move: Move): Cue[] {
  const { poseAt } = choreograph(rings, move);
  return restsOf(move).map((rest) => ({
    ...rest,
    move,
    from: poseAt(rest.progress),
    to: poseAt(rest.stage.to),
  }));
}
