import type { MotionValue } from 'framer-motion';
import { memo, useCallback, useState, type ReactNode } from 'react';
import { postOf } from './geometry';
import type { Pose, RingPose } from './pose';
import { project, type Point } from './projection';
import styles from './Toy.module.css';
import { setIfChanged, useRingDrawing } from './useDrawing';

export const BEAD_RADIUS = 18;

interface BeadProps {
  readonly pose: MotionValue<Pose>;
  readonly ring: number;
}

function centreOf(ring: number, ringPose: RingPose): Point {
  const { at, toBead } = postOf(ring, ringPose);
  return project(at(toBead));
}

export const Bead = memo(function Bead({ pose, ring }: BeadProps): ReactNode {
  const [first] = useState(() => {
    const ringPose = pose.get().rings[ring - 1];
    return ringPose && centreOf(ring, ringPose);
  });
  const draw = useCallback(
    (bead: SVGCircleElement, ringPose: RingPose): void => {
      const [x, y] = centreOf(ring, ringPose);
      setIfChanged(bead, 'cx', x.toFixed(1));
      setIfChanged(bead, 'cy', y.toFixed(1));
    },
    [ring],
  );
  const ref = useRingDrawing(pose, ring, draw);
  return (
    <circle
      ref={ref}
      className={styles.bead}
      data-part="bead"
      fill="url(#bead)"
      r={BEAD_RADIUS}
      cx={first?.[0].toFixed(1)}
      cy={first?.[1].toFixed(1)}
    />
  );
});
