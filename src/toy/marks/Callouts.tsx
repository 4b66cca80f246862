import type { ReactNode } from 'react';
import { UNIT, project } from '../camera/camera';
import {
  ON_HEIGHT,
  PLATE_HALF_WIDTH,
  PLATE_Y,
  SLOT_HALF_WIDTH,
  TIP_HOME,
  handleX,
  holeX,
} from '../model/dimensions';
import { pointOn, type Vector } from '../model/geometry';
import { Drawn, type SceneProps } from '../picture/Drawn';
import { linePath } from '../picture/paths';
import { pinnedAt, type Scene } from '../picture/scene';
import styles from './Marks.module.css';

const PARTS = ['handle', 'bar', 'slot', 'tip', 'ring', 'firstRing', 'post', 'plate'] as const;
export type Part = (typeof PARTS)[number];

/** Where a part is on the screen, and how far from it its name stands: tipward, and up. */
type Place = readonly [part: Vector, along: number, up: number];

function placeOf({ camera, hoops, pose }: Scene, part: Part): Place {
  const last = holeX(hoops.length);
  const at = (x: number, y: number, z = 0): Vector => project(camera, [x, y, z]);
  const onFirstRing = (angle: number): Vector =>
    hoops[0] ? pointOn(hoops[0].ellipse, angle) : at(0, 0);
  const places: Record<Part, Place> = {
    handle: [at(handleX(hoops.length) - 0.9, 0.3), 0.2, 0.65],
    bar: [at(last - 0.55, 0, -SLOT_HALF_WIDTH), -0.15, 1.45],
    slot: [at(last - 0.5, 0), -0.9, -1],
    tip: [at(TIP_HOME - 0.15, 0, -0.35), -0.25, 0.8],
    ring: [onFirstRing(-1.1), 0.1, 1.25],
    // Its name stays above the bar when the ring hangs below it.
    firstRing: [onFirstRing(-1.1), 0.4, 0.9 + (ON_HEIGHT - (pose.rings[0]?.height ?? ON_HEIGHT))],
    post: [at(last, PLATE_Y + 0.55), -1.5, -0.2],
    plate: [at(holeX(1) + 0.9, PLATE_Y - 0.15, PLATE_HALF_WIDTH / 2), 0.35, -0.6],
  };
  return places[part];
}

function labelOf(scene: Scene, part: Part): Vector {
  const [[x, y], along, up] = placeOf(scene, part);
  return [x + along * UNIT * scene.camera.right[0], y - up * UNIT, 0];
}

interface CalloutsProps extends SceneProps {
  readonly names: Partial<Record<Part, string>>;
}

export function Callouts({ scene, names }: CalloutsProps): ReactNode {
  return PARTS.filter((part) => names[part]).map((part) => (
    <g key={part} className={styles.callout}>
      <Drawn
        scene={scene}
        paints={[styles.pointer]}
        sketch={(now) => ({ paths: [linePath([placeOf(now, part)[0], labelOf(now, part)])] })}
      />
      <Drawn
        scene={scene}
        sketch={(now) => ({ transform: pinnedAt(labelOf(now, part), now.markScale) })}
      >
        <text y="0.33em">{names[part]}</text>
      </Drawn>
    </g>
  ));
}
