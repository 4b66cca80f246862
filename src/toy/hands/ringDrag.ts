import { cancelFrame, clamp, frame, type FrameData } from 'framer-motion';
import type { Move } from '../../core/move';
import type { Director, Wishes } from '../director';
import { createPull, type Grip } from './pull';

/** How a dragged ring is reported. */
export interface DragListener {
  /** Answered with a move at progress 0, or with a refusal. */
  readonly begin: (ring: number) => void;
  readonly to: (progress: number) => void;
  readonly end: (made: boolean) => void;
}

/** What the page hears of a hand on the toy. */
export interface Hands {
  /** A press on a ring, its post or its numeral, or (null) anywhere else. */
  readonly onPress: (ring: number | null) => void;
  /** The person has begun to turn or zoom by hand. */
  readonly onTurn: () => void;
  /** Without it, a drag that starts on a ring turns the toy. */
  readonly drag: DragListener | null;
}

/** Gives the toy's latest props. */
export type HandProps = () => Hands & Wishes & { readonly move: Move | null };

export interface RingDrag {
  /** The finger's rise since it took hold, in the toy's units. */
  readonly pull: (rise: number) => void;
  readonly release: (cancelled: boolean) => void;
}

/** The most progress in a millisecond, so that even a flick shows the true motion. */
const TOP_SPEED = 1 / 650;
const LAG_MS = 50;
const CAUGHT_UP = 0.001;

/** Eases a move's progress after the finger, and asks for no frames once it has caught up. */
export function beginRingDrag(ring: number, props: HandProps, onTug: Director['tug']): RingDrag {
  const earlier = props().move;
  let held: { move: Move; read: (rise: number) => Grip } | undefined;
  let rise = 0;
  props().drag?.begin(ring);

  /** Undefined for a ring that was refused, and once some other act has replaced the move. */
  function grip(): Grip | undefined {
    const { move, rings } = props();
    if (move?.ring === ring && move !== earlier) held ??= { move, read: createPull(rings, move) };
    return held && held.move === move ? held.read(rise) : undefined;
  }

  function step({ delta }: FrameData): void {
    const { progress, drag } = props();
    const goal = grip()?.progress;
    if (goal === undefined) return;
    const gap = goal - progress.get();
    if (Math.abs(gap) < CAUGHT_UP) return;
    const most = TOP_SPEED * delta;
    drag?.to(progress.get() + clamp(-most, most, gap * (1 - Math.exp(-delta / LAG_MS))));
    if (progress.get() !== goal - gap) frame.update(step);
  }

  return {
    pull(to): void {
      rise = to;
      // Read at every event, since a quick finger may be over the top between two frames.
      const share = grip()?.tug;
      onTug(share ? { ring, share } : undefined);
      frame.update(step);
    },
    release(cancelled): void {
      cancelFrame(step);
      onTug(undefined);
      props().drag?.end(!cancelled && grip()?.made === true);
    },
  };
}
