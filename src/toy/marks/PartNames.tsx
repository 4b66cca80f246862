import type { ReactNode } from 'react';
import { UNIT, project } from '../camera/camera';
import { PLATE_Y, SLOT_HALF_WIDTH, TIP_HOME, handleX, holeX } from '../model/dimensions';
import type { Vector } from '../model/geometry';
import { Drawn, type SceneProps } from '../picture/Drawn';
import { linePath } from '../picture/paths';
import { pinnedAt, type Scene } from '../picture/scene';
import styles from './Marks.module.css';

const PARTS = ['handle', 'bar', 'slot', 'tip', 'post'] as const;
export type ToyPart = (typeof PARTS)[number];

/** Where a part is on the screen, and how far from it its name stands: tipward, and up. */
type Pointer = readonly [part: Vector, along: number, up: number];

function pointerOf({ camera, seenRings }: Scene, part: ToyPart): Pointer {
  const last = holeX(seenRings.length);
  const at = (x: number, y: number, z = 0): Vector => project(camera, [x, y, z]);
  const pointers: Record<ToyPart, Pointer> = {
    handle: [at(handleX(seenRings.length) - 0.9, 0.3), 0.2, 0.65],
    bar: [at(last - 0.55, 0, -SLOT_HALF_WIDTH), 0.3, 1],
    slot: [at(last - 0.5, 0), -0.9, -1],
    tip: [at(TIP_HOME - 0.15, 0, -0.35), -0.6, 0.9],
    post: [at(last, PLATE_Y + 0.55), -1.5, -0.2],
  };
  return pointers[part];
}

function labelOf(scene: Scene, part: ToyPart): Vector {
  const [[x, y], along, up] = pointerOf(scene, part);
  return [x + along * UNIT * scene.camera.right[0], y - up * UNIT, 0];
}

interface PartNamesProps extends SceneProps {
  readonly names: Partial<Record<ToyPart, string>>;
}

export function PartNames({ scene, names }: PartNamesProps): ReactNode {
  return PARTS.filter((part) => names[part]).map((part) => (
    <g key={part} className={styles.partName}>
      <Drawn
        scene={scene}
        paints={[styles.pointer]}
        sketch={(now) => ({ paths: [linePath([pointerOf(now, part)[0], labelOf(now, part)])] })}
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
