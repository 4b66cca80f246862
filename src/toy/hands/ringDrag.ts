import { clamp, springValue } from 'framer-motion';
import type { Move } from '../../core/move';
import type { Director, PoseAndCameraProps } from '../director';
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
  /** The person has begun to turn or zoom by hand. Without it, the toy cannot be turned. */
  readonly onTurn: (() => void) | null;
  /** Without it, a drag that starts on a ring turns the toy. */
  readonly drag: DragListener | null;
  /** A swipe up or down is the page's, so a finger pulls no ring. */
  readonly letsPageScroll?: boolean;
}

/** Gives the toy's latest props. */
export type HandProps = () => Hands & PoseAndCameraProps;

export interface RingDrag {
  /** Takes how far the finger has risen since it took hold, in pixels. */
  readonly pull: (pixels: number) => void;
  readonly release: (cancelled: boolean) => void;
}

/** Pixels to a unit of height: the ring keeps under the finger, unless that would be fiddly or far. */
const PULL_SCALE = { least: 26, most: 75 };
/** Soft enough that even a flick shows the hand motion. */
const TRAILING = { stiffness: 300, damping: 35, restDelta: 0.001, restSpeed: 0.01 };

/** Has a move's progress trail the finger on a spring. `unit` is a unit of height, in pixels. */
export function beginRingDrag(
  ring: number,
  unit: number,
  props: HandProps,
  onTug: Director['tug'],
): RingDrag {
  const earlier = props().move;
  const scale = clamp(PULL_SCALE.least, PULL_SCALE.most, unit);
  let held: { move: Move; read: (rise: number) => Grip } | undefined;
  let rise = 0;
  const trailing = springValue<number>(0, TRAILING);
  trailing.on('change', (progress) => props().drag?.to(clamp(0, 1, progress)));
  props().drag?.begin(ring);

  /** Undefined for a ring that was refused, and once some other act has replaced the move. */
  function grip(): Grip | undefined {
    const { move, rings } = props();
    if (move?.ring === ring && move !== earlier) held ??= { move, read: createPull(rings, move) };
    return held && held.move === move ? held.read(rise) : undefined;
  }

  return {
    pull(pixels): void {
      rise = pixels / scale;
      const now = grip();
      onTug(now?.tug ? { ring, share: now.tug } : undefined);
      if (now) trailing.set(now.progress);
    },
    release(cancelled): void {
      trailing.destroy();
      onTug(undefined);
      props().drag?.end(!cancelled && grip()?.made === true);
    },
  };
}
