import { memo, type ReactNode } from 'react';
import { ringNumbers } from '../../core/position';
import { project, projectCircle, type Camera } from '../camera/camera';
import { PLATE_HALF_WIDTH, PLATE_THICKNESS, PLATE_Y, TABLE_Y, holeX } from '../model/dimensions';
import { RADIANS, levelCircle, pointOn, type Circle } from '../model/geometry';
import { Drawn, eachCamera, type SceneProps, type Sketch } from './Drawn';
import { WHOLE_TURN, arcPath, linePath, ovalPath, plot } from './paths';
import type { Scene } from './scene';
import styles from './Picture.module.css';

const PAINTS = [styles.plateSide, styles.plateSide, styles.plateTop, styles.hole];
const HOLE_RADIUS = 0.085;

/** A strip with round ends: its underside, the wall between, its top, and the holes. */
function platePaths(camera: Camera, rings: number): string[] {
  const disc = (x: number, y: number, radius = PLATE_HALF_WIDTH): Circle =>
    projectCircle(camera, levelCircle(x, y, radius));
  const first = holeX(1) + 0.8;
  const last = holeX(rings) - 0.3;
  const top = PLATE_Y;
  const bottom = PLATE_Y - PLATE_THICKNESS;
  const face = (y: number): string =>
    arcPath(disc(first, y), [-Math.PI / 2, Math.PI / 2]) +
    `${arcPath(disc(last, y), [Math.PI / 2, 1.5 * Math.PI], 0, 'L')}z`;

  const { right } = camera;
  const rightmost = Math.atan2(right[2], right[0]);
  const [rightEnd, leftEnd] = right[0] > 0 ? [first, last] : [last, first];
  const wall = linePath([
    pointOn(disc(rightEnd, top), rightmost),
    pointOn(disc(rightEnd, bottom), rightmost),
    pointOn(disc(leftEnd, bottom), rightmost + Math.PI),
    pointOn(disc(leftEnd, top), rightmost + Math.PI),
  ]);
  const holes = ringNumbers(rings).map((ring) =>
    arcPath(disc(holeX(ring), top, HOLE_RADIUS), WHOLE_TURN),
  );
  return [face(bottom), wall, face(top), holes.join('')];
}

interface PlateProps extends SceneProps {
  readonly rings: number;
}

export const Plate = memo(function Plate({ scene, rings }: PlateProps): ReactNode {
  return (
    <Drawn
      scene={scene}
      data-part="plate"
      paints={PAINTS}
      subject={eachCamera}
      sketch={({ camera }) => ({ paths: platePaths(camera, rings) })}
    />
  );
});

/** One soft ellipse on the table, along the plate. */
export const Shadow = memo(function Shadow({ scene, rings }: PlateProps): ReactNode {
  function sketch({ camera }: Scene): Sketch {
    const [x, y] = project(camera, [rings / 2 + 1.3, 0, 0]);
    const middle = plot(project(camera, [holeX(rings / 2 + 0.4), TABLE_Y, 0]));
    return {
      transform: `translate(${middle})rotate(${Math.round(Math.atan2(y, x) / RADIANS)})`,
      paths: [ovalPath([0, 0, 0], Math.max(Math.hypot(x, y), 900), 380)],
    };
  }
  return <Drawn scene={scene} paints={[styles.shadow]} subject={eachCamera} sketch={sketch} />;
});
