import { clamp } from 'framer-motion';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { ringNumbers } from '../../core/position';
import { UNIT } from '../camera/camera';
import { placeIn, scaleIn, viewBoxOf } from '../camera/framing';
import type { PoseAndCameraProps } from '../director';
import { numeralOf } from '../marks/Numeral';
import { restingPose } from '../model/pose';
import type { SceneProps } from '../picture/Drawn';
import { seenRingsOf, type Scene } from '../picture/scene';
import type { Box } from '../useSize';
import styles from '../Toy.module.css';

export interface RingButtons {
  readonly label: string;
  readonly nameOf: (ring: number) => string;
  /** The focus goes to ring 1 when it has nowhere else. */
  readonly main?: boolean;
}

interface ButtonsProps
  extends SceneProps, RingButtons, Pick<PoseAndCameraProps, 'rings' | 'position' | 'mirrored'> {
  readonly size: Box | null;
}

/** A button is narrower where its neighbours are nearer. Toy.module.css has the same size. */
const TARGET_EM = 2.75;
const NARROWEST_PX = 24;

/**
 * A button over each numeral. It stands where the numeral comes to rest, so that it keeps still
 * during a move. While its ring is out of view it waits at the edge, and shows only with the focus.
 */
export function Buttons(props: ButtonsProps): ReactNode {
  const { scene, label, nameOf, main, rings, position, mirrored, size } = props;
  const group = useRef<HTMLDivElement>(null);
  // Tab reaches them in their order on the screen.
  const inOrder = mirrored ? ringNumbers(rings).reverse() : ringNumbers(rings);

  useLayoutEffect(() => {
    if (!size || !group.current) return undefined;
    const buttons = [...group.current.querySelectorAll('button')];
    if (!mirrored) buttons.reverse();
    const pose = restingPose(rings, position);
    const target = TARGET_EM * size.em;
    let placed = '';

    const place = (now: Scene): void => {
      const { camera, frame, markScale } = now;
      const key = `${camera.down.join()} ${camera.right[0]} ${viewBoxOf(frame)} ${markScale}`;
      // Nobody presses a button in the middle of a turn, whose frames are the dearest.
      if (now.turningByHand || key === placed) return;
      placed = key;
      const scale = scaleIn(frame, size);
      const wide = Math.floor(
        clamp(NARROWEST_PX, target, Math.abs(camera.right[0]) * UNIT * scale),
      );
      for (const seenRing of seenRingsOf(pose, camera, now.seenRings)) {
        const button = buttons[seenRing.ring - 1];
        if (!button) continue;
        const [centre] = numeralOf(now, seenRing, 'below');
        const [x, y] = placeIn(frame, size, centre);
        const away = x < 0 || x > size.width || y < 0 || y > size.height;
        // One that is partly in view stays partly in view, so that its middle is on its numeral.
        const within = (at: number, most: number): number =>
          Math.round(away ? clamp(target / 2, most - target / 2, at) : at);
        button.toggleAttribute('data-away', away);
        button.style.width = `${away ? target : wide}px`;
        button.style.translate = `${within(x, size.width)}px ${within(y, size.height)}px`;
      }
    };
    place(scene.get());
    return scene.on('change', place);
  }, [scene, rings, position, mirrored, size]);

  return (
    <div ref={group} role="group" aria-label={label} className={styles.buttons} translate="no">
      {inOrder.map((ring) => (
        <button
          key={ring}
          type="button"
          aria-label={nameOf(ring)}
          data-ring={ring}
          data-main={(main && ring === 1) || undefined}
        >
          <span>{ring}</span>
        </button>
      ))}
    </div>
  );
}
