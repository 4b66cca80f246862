import type { MotionValue } from 'framer-motion';
import { memo, useCallback, useState, type ReactNode } from 'react';
import { COATS, POST_COATS, type Piece } from './paths';
import type { Pose, RingPose } from './pose';
import styles from './Toy.module.css';
import { setIfChanged, useRingDrawing } from './useDrawing';

export type Finish = 'on' | 'off' | 'marked' | 'post';

interface WireProps {
  readonly pose: MotionValue<Pose>;
  readonly ring: number;
  readonly piece: Piece;
  readonly finish: Finish;
}

/** One piece of a ring or a post, in all its coats. */
export const Wire = memo(function Wire({ pose, ring, piece, finish }: WireProps): ReactNode {
  // React draws the first pose only, which is what the built HTML holds.
  const [firstPaths] = useState(() => {
    const ringPose = pose.get().rings[ring - 1];
    return ringPose ? piece(ring, ringPose) : [];
  });
  const draw = useCallback(
    (group: SVGGElement, ringPose: RingPose): void => {
      piece(ring, ringPose).forEach((path, coat) => setIfChanged(group.children[coat], 'd', path));
    },
    [piece, ring],
  );
  const ref = useRingDrawing(pose, ring, draw);
  return (
    <g ref={ref} className={styles[finish]} data-ring={ring}>
      {(finish === 'post' ? POST_COATS : COATS).map(({ name }, coat) => (
        <path key={name} className={styles[name]} d={firstPaths[coat]} />
      ))}
    </g>
  );
});
