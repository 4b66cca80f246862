// A move with no time for the hand motion: the ring turns on edge and passes through the slot.

import { clamp, mixNumber, springValue, type MotionValue } from 'framer-motion';
import { ringsMoved, type Move } from '../core/move';
import { ALL_OFF, MOST_RINGS, isOn, toggle, type Position } from '../core/position';
import { send } from './camera/rig';
import { OFF_HEIGHT, ON_HEIGHT } from './model/dimensions';
import { isResting, type Pose } from './model/pose';

/** Each ring has a spring, which runs from 0 for off to 1 for on. */
export interface Glides {
  readonly springs: readonly MotionValue<number>[];
  readonly aim: (position: Position, cut: boolean) => void;
  /** A hand motion has ended or been broken off, and its ring goes on from where it was drawn. */
  readonly takeOver: (move: Move, drawn: Pose) => void;
  /** Moves the gliding rings of a pose, except those that a hand motion is moving. */
  readonly applyTo: (pose: Pose, move: Move | null) => Pose;
  /** The rings that are nearer on than off, so that a ring changes colour on its way. */
  readonly position: () => Position;
}

export const GLIDING = { stiffness: 900, damping: 52, restDelta: 0.01, restSpeed: 0.3 };
/** How far a ring has turned by the middle of the slot, in degrees. */
const ROLL = 50;

export function createGlides(): Glides {
  const springs = Array.from({ length: MOST_RINGS }, () => springValue<number>(0, GLIDING));
  const aims = springs.map(() => 0);

  return {
    springs,
    aim(position, cut): void {
      springs.forEach((spring, index) => {
        const aim = Number(isOn(position, index + 1));
        if (cut || aim !== aims[index]) send(spring, aim, cut);
        aims[index] = aim;
      });
    },
    takeOver(move, drawn): void {
      for (const ring of ringsMoved(move)) {
        const height = drawn.rings[ring - 1]?.height ?? OFF_HEIGHT;
        const share = clamp(0, 1, (height - OFF_HEIGHT) / (ON_HEIGHT - OFF_HEIGHT));
        springs[ring - 1]?.jump(share);
        aims[ring - 1] = share;
      }
    },
    applyTo({ tip, rings }, move): Pose {
      const movers = move ? ringsMoved(move) : [];
      const glided = rings.map((pose, index) => {
        if (movers.includes(index + 1) || !isResting(index + 1, pose)) return pose;
        const share = clamp(0, 1, springs[index]?.get() ?? 0);
        if (share % 1 === 0) return { ...pose, height: share ? ON_HEIGHT : OFF_HEIGHT };
        const height = mixNumber(OFF_HEIGHT, ON_HEIGHT, share);
        return { ...pose, height, roll: ROLL * Math.sin(Math.PI * share) };
      });
      return { tip, rings: glided };
    },
    position: () =>
      springs.reduce((on, spring, at) => (spring.get() > 0.5 ? toggle(on, at + 1) : on), ALL_OFF),
  };
}
