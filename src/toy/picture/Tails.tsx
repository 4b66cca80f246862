import { memo, type ReactNode } from 'react';
import { project } from '../camera/camera';
import { beadOf, postOf } from '../model/geometry';
import { isResting } from '../model/pose';
import { Drawn, type SceneProps, type Sketch } from './Drawn';
import { linePath, plot } from './paths';
import styles from './Picture.module.css';
import type { Scene } from './scene';

const PAINTS = [styles.tail, styles.bead, styles.beadBody, styles.beadGlint];
/** How far each coat of a bead lies toward the light. A bead is the round cap of a line of no length. */
const BEAD_SHIFTS = [0, 24, 56];

function tailsSketch({ camera, seenRings }: Scene, resting: boolean): Sketch {
  const tails = seenRings
    .filter(({ ring, pose }) => isResting(ring, pose) === resting)
    .map(({ ring, pose }) => {
      const { at, toPlate } = postOf(ring, pose);
      return [project(camera, at(toPlate)), project(camera, beadOf(ring, pose))] as const;
    });
  const beads = BEAD_SHIFTS.map((shift) =>
    tails.map(([, bead]) => `M${plot(bead, shift)}h1`).join(''),
  );
  return { paths: [tails.map((tail) => linePath(tail)).join(''), ...beads] };
}

/**
 * The posts' ends and beads, under the plate. They share their paths, which makes a turn cheaper,
 * but those that move have their own, so that a move does not repaint the whole row.
 */
export const Tails = memo(function Tails({ scene }: SceneProps): ReactNode {
  return (
    <g data-part="tails">
      {[true, false].map((resting) => (
        <Drawn
          key={String(resting)}
          scene={scene}
          paints={PAINTS}
          subject={({ seenRings }) => seenRings}
          sketch={(now) => tailsSketch(now, resting)}
        />
      ))}
    </g>
  );
});
