import { cancelFrame, frame, motionValue, spring, type FrameData } from 'framer-motion';

/** A motion value on a spring, which asks for frames only while it moves. */
export interface Sprung {
  readonly get: () => number;
  readonly jump: (value: number) => void;
  /** Keeps its present velocity unless it is given one. */
  readonly fly: (target: number, velocity?: number) => void;
  /** Comes to rest where it was going. */
  readonly finish: () => void;
}

export interface Feel {
  readonly stiffness: number;
  readonly damping: number;
  /** A distance too small to see. */
  readonly restDelta: number;
}

export function sprung(initial: number, feel: Feel, onChange: () => void): Sprung {
  const value = motionValue(initial);
  value.on('change', onChange);
  let goal = initial;
  let flight: ReturnType<typeof spring> | undefined;
  let began: number | undefined;

  function step({ timestamp, delta }: FrameData): void {
    began ??= timestamp - delta;
    const state = flight?.next(timestamp - began);
    if (state?.done === false) value.set(state.value);
    else jump(goal);
  }

  function jump(to: number): void {
    cancelFrame(step);
    goal = to;
    value.jump(to);
  }

  function fly(target: number, velocity?: number): void {
    if (target === goal && velocity === undefined) return;
    goal = target;
    began = undefined;
    flight = spring({
      ...feel,
      keyframes: [value.get(), target],
      velocity: velocity ?? value.getVelocity(),
      restSpeed: 10 * feel.restDelta,
    });
    frame.update(step, true);
  }

  return { get: () => value.get(), jump, fly, finish: () => jump(goal) };
}
