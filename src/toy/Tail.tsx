import type { MotionValue } from 'framer-motion';
import { memo, useCallback, useState, type ReactNode } from 'react';
import { postOf } from './geometry';
import { POST_COATS } from './paths';
import type { Pose, RingPose } from './pose';
import { SCALE, plot } from './projection';
import styles from './Toy.module.css';
import { setIfChanged, useRingDrawing } from './useDrawing';

/** The most of a post that ever hangs beneath the plate. The rest is painted over. */
const LENGTH = 3.7 * SCALE;

interface TailProps {
  readonly pose: MotionValue<Pose>;
  readonly ring: number;
}

function placeOf(ring: number, ringPose: RingPose): string {
  const { at, toBead, lean } = postOf(ring, ringPose);
  return `translate(${plot(at(toBead))}) rotate(${lean.toFixed(2)})`;
}

/** The lower end of a post, and its bead. It keeps its shape, so it is only ever moved. */
export const Tail = memo(function Tail({ pose, ring }: TailProps): ReactNode {
  const [firstPlace] = useState(() => {
    const ringPose = pose.get().rings[ring - 1];
    return ringPose && placeOf(ring, ringPose);
  });
  const draw = useCallback(
    (tail: SVGGElement, ringPose: RingPose) =>
      setIfChanged(tail, 'transform', placeOf(ring, ringPose)),
    [ring],
  );
  const ref = useRingDrawing(pose, ring, draw);
  return (
    <g ref={ref} className={styles.post} transform={firstPlace} data-part="tail" data-ring={ring}>
      {POST_COATS.map(({ name, shift }) => (
        <path key={name} className={styles[name]} d={`M${plot([0, 0, 0], shift)}v${-LENGTH}`} />
      ))}
      <circle className={styles.bead} fill="url(#bead)" r={18} />
    </g>
  );
});
