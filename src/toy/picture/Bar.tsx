import { memo, type ReactNode } from 'react';
import { project, projectCircle, type Camera } from '../camera/camera';
import { NECK_LENGTH, SLOT_HALF_WIDTH, TIP_HOME, handleX } from '../model/dimensions';
import { levelCircle } from '../model/geometry';
import { Drawn, eachCamera, type SceneProps, type Sketch } from './Drawn';
import { COATS, arcPath, plot } from './paths';
import styles from './Picture.module.css';
import type { Scene } from './scene';

export interface BarProps extends SceneProps {
  readonly rings: number;
  /** With every ring off, nothing holds the bar, and it lifts away. */
  readonly free: boolean;
}

/** The bar keeps its shape as it slides, so it is only moved. */
export function slid({ camera, pose }: Scene): Sketch {
  return { transform: `translate(${plot(project(camera, [pose.tip - TIP_HOME, 0, 0]))})` };
}

function loopPath(camera: Camera, rings: number, shift: number): string {
  const at = (along: number, across: number): string =>
    plot(
      project(camera, [handleX(rings) + along * NECK_LENGTH, 0, across * SLOT_HALF_WIDTH]),
      shift,
    );
  const bend = projectCircle(camera, levelCircle(TIP_HOME - SLOT_HALF_WIDTH, 0, SLOT_HALF_WIDTH));
  return [
    `M${at(0, -0.15)}C${at(0.5, -0.15)} ${at(0.4, -1)} ${at(1, -1)}`,
    arcPath(bend, [-Math.PI / 2, Math.PI / 2], shift, 'L'),
    `L${at(1, 1)}C${at(0.4, 1)} ${at(0.5, 0.15)} ${at(0, 0.15)}`,
  ].join('');
}

const PAINTS = ['slot', ...COATS.map(({ name }) => name), 'gleam'].map((name) => styles[name]);

export const Bar = memo(function Bar({ scene, rings, free }: BarProps): ReactNode {
  return (
    <Drawn scene={scene} sketch={slid} className={styles.bar} data-piece="bar" data-part="bar">
      <Drawn
        scene={scene}
        className={free ? styles.free : undefined}
        paints={PAINTS}
        subject={eachCamera}
        sketch={({ camera }) => {
          const coats = COATS.map(({ shift }) => loopPath(camera, rings, shift));
          const [loop = ''] = coats;
          return { paths: [loop, ...coats, free ? loop : ''] };
        }}
      />
    </Drawn>
  );
});
