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

/** The curve that takes a wire from the handle out to one side of the slot. */
function neckOf(camera: Camera, rings: number, side: number, shift: number): string[] {
  const at = (along: number, across: number): string =>
    plot(
      project(camera, [handleX(rings) + along * NECK_LENGTH, 0, side * across * SLOT_HALF_WIDTH]),
      shift,
    );
  return [at(0, 0.15), at(0.5, 0.15), at(0.4, 1), at(1, 1)];
}

/** One wire from the handle, and the tip's bend as far as an angle: 0 is its apex. */
function wirePath(camera: Camera, rings: number, side: number, until: number, shift = 0): string {
  const { centre, cosine } = levelCircle(TIP_HOME - SLOT_HALF_WIDTH, 0, SLOT_HALF_WIDTH);
  const bend = projectCircle(camera, { centre, cosine, sine: [0, 0, -side * SLOT_HALF_WIDTH] });
  const neck = neckOf(camera, rings, side, shift);
  return `M${neck[0]}C${neck.slice(1).join(' ')}${arcPath(bend, [-Math.PI / 2, until], shift, 'L')}`;
}

function loopPath(camera: Camera, rings: number, shift: number): string {
  const [straight, ...curve] = neckOf(camera, rings, 1, shift).reverse();
  return `${wirePath(camera, rings, -1, Math.PI / 2, shift)}L${straight}C${curve.join(' ')}`;
}

/** The far wire is darker. Shades that end at these angles overlap, so that the dark ends softly. */
const SHADES = [-0.7, -0.35, 0];
const PAINTS = [...COATS.map(({ name }) => styles[name]), styles.gleam];
const EXPLAINING_PAINTS = [styles.gap, ...PAINTS, ...SHADES.map(() => styles.shade)];

export const Bar = memo(function Bar(
  props: BarProps & { readonly explaining: boolean },
): ReactNode {
  const { scene, rings, free, explaining } = props;
  function sketch({ camera }: Scene): Sketch {
    const coats = COATS.map(({ shift }) => loopPath(camera, rings, shift));
    const [loop = ''] = coats;
    const paths = [...coats, free ? loop : ''];
    if (!explaining) return { paths };
    const far = camera.toward[2] > 0 ? -1 : 1;
    return {
      paths: [loop, ...paths, ...SHADES.map((until) => wirePath(camera, rings, far, until))],
    };
  }
  return (
    <Drawn scene={scene} sketch={slid} className={styles.bar} data-piece="bar" data-part="bar">
      <Drawn
        scene={scene}
        className={free ? styles.free : styles.held}
        paints={explaining ? EXPLAINING_PAINTS : PAINTS}
        subject={eachCamera}
        sketch={sketch}
      />
    </Drawn>
  );
});
