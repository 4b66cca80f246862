import type { ReactNode } from 'react';
import type { Direction } from '../../core/position';
import type { StageName } from '../../core/stages';
import { project } from '../camera/camera';
import { holeX } from '../model/dimensions';
import type { Vector } from '../model/geometry';
import { Drawn, type SceneProps, type Sketch } from '../picture/Drawn';
import { linePath } from '../picture/paths';
import type { Scene } from '../picture/scene';
import styles from './Marks.module.css';

/** A way through the air from 0 to 1, with x measured from the handled ring's hole. */
type Course = (share: number) => Vector;

const alongBar =
  (from: number, to: number, z: number): Course =>
  (share) => [from + (to - from) * share, 0, z];

// A ring's arrows lie in its own opening, short of the next post, so that they are no other's.

/** Round the ring's long axis, and bowed so that it shows as a turn from the side. */
function rolling(y: number, way: 1 | -1): Course {
  return (share) => {
    const angle = way * (share - 0.5) * 2.7;
    return [0.8 - 0.45 * Math.cos(angle), y - 0.3 * Math.sin(angle), 0.3 * Math.sin(angle)];
  };
}

/** Up about the ring's eye, as its free side swings past the tip. It keeps clear of the slot. */
const swinging: Course = (share) => {
  const angle = 0.05 + 1.05 * share;
  return [0.75 * Math.cos(angle), 0.6 + 1.15 * Math.sin(angle), 0];
};

/** Each stage of taking a ring off. Putting on turns the arrow round. */
const COURSES: Record<StageName, Course> = {
  slideBack: alongBar(1.2, -0.2, -1.45),
  tip: swinging,
  slideUnder: alongBar(1.25, 2.15, 1.05),
  edgewise: rolling(1, 1),
  slot: (share) => [0.5, 2.2 - 2 * share, 0],
  flat: rolling(-0.95, -1),
  slideHome: alongBar(-0.2, 1.2, -1.8),
};
const STEPS = 16;
const BARB = 210;

/** The halo, and then the arrow in the colour of what it moves: the ring's, or the bar's. */
const PAINTS = [styles.halo, styles.ringArrow, styles.barArrow];

function arrowSketch({ camera, stage }: Scene, direction: Direction): Sketch {
  if (!stage) return { paths: ['', '', ''] };
  const points = Array.from({ length: STEPS + 1 }, (_, step) => {
    const [x, y, z] = COURSES[stage.name](direction === 'off' ? step / STEPS : 1 - step / STEPS);
    return project(camera, [holeX(stage.ring) + x, y, z]);
  });
  const [[x0, y0] = [0, 0], , , [x, y] = [0, 0]] = points.slice(-4);
  const heading = Math.atan2(y - y0, x - x0);
  const barb = (turn: number): Vector => [
    x - BARB * Math.cos(heading + turn),
    y - BARB * Math.sin(heading + turn),
    0,
  ];
  const arrow = linePath(points) + linePath([barb(0.6), [x, y, 0], barb(-0.6)]);
  return { paths: stage.name.startsWith('slide') ? [arrow, '', arrow] : [arrow, arrow, ''] };
}

interface ArrowProps extends SceneProps {
  readonly direction: Direction;
}

/** Shows where the ring or the bar goes in the stage that is being explained. */
export function Arrow({ scene, direction }: ArrowProps): ReactNode {
  return (
    <Drawn
      scene={scene}
      className={styles.arrow}
      data-mark="arrow"
      paints={PAINTS}
      sketch={(now) => arrowSketch(now, direction)}
    />
  );
}
