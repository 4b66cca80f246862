import type { ReactNode } from 'react';
import type { Direction } from '../../core/position';
import { UNIT, project } from '../camera/camera';
import { ON_HEIGHT, holeX } from '../model/dimensions';
import { pointOn, type Vector } from '../model/geometry';
import { Drawn, type SceneProps } from '../picture/Drawn';
import { linePath } from '../picture/paths';
import type { Scene } from '../picture/scene';
import styles from './Marks.module.css';
import { markScale, pinnedAt } from './pin';

export type Sign = Direction | 'blocking';

const SIGNS: Record<Sign, string> = {
  blocking: 'M-95-95 95 95M95-95-95 95',
  off: 'M0-140V140M-115 25 0 140 115 25',
  on: 'M0 140V-140M-115-25 0-140 115-25',
};

function placeOf(scene: Scene, ring: number): Vector {
  const [x, y] = project(scene.camera, [holeX(ring), ON_HEIGHT, 0]);
  return [x, y - UNIT * (0.4 + 0.5 * markScale(scene)), 0];
}

interface BadgeProps extends SceneProps {
  readonly ring: number;
  readonly sign: Sign;
}

/** Stands over a ring that is in the way, or that should move next, with a leader to its eye. */
export function Badge({ scene, ring, sign }: BadgeProps): ReactNode {
  const mark = sign === 'blocking' ? sign : 'pointed';
  return (
    <g className={styles.badge} data-mark={mark} data-ring={ring}>
      <Drawn
        scene={scene}
        paints={[styles.leader]}
        sketch={(now) => {
          const hoop = now.hoops[ring - 1];
          if (!hoop) return null;
          const [x, y] = pointOn(hoop.ellipse, 0);
          return { paths: [linePath([[x, y - 200, 0], placeOf(now, ring)])] };
        }}
      />
      <Drawn scene={scene} sketch={(now) => ({ transform: pinnedAt(now, placeOf(now, ring)) })}>
        <g className={styles.sign}>
          <rect x={-290} y={-290} width={580} height={580} rx={sign === 'blocking' ? 110 : 290} />
          <path d={SIGNS[sign]} />
        </g>
      </Drawn>
    </g>
  );
}
