import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { ringNumbers } from '../../core/position';
import { UNIT } from '../camera/camera';
import { scaleIn, viewBoxOf, type Size } from '../camera/framing';
import type { Wishes } from '../director';
import { numeralOf } from '../marks/Tag';
import { restingPose } from '../model/pose';
import type { SceneProps } from '../picture/Drawn';
import { hoopsOf, type Scene } from '../picture/scene';
import styles from '../Toy.module.css';

export interface RingButtons {
  readonly label: string;
  readonly nameOf: (ring: number) => string;
  /** The focus goes to ring 1 when it has nowhere else. */
  readonly main?: boolean;
}

interface ButtonsProps
  extends SceneProps, RingButtons, Pick<Wishes, 'rings' | 'position' | 'mirrored'> {
  readonly size: Size | null;
}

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
    const row = group.current;
    if (!size || !row) return undefined;
    const pose = restingPose(rings, position);
    let placed: Scene | undefined;

    const place = (now: Scene): void => {
      const { camera, frame, markScale } = now;
      const isSame = placed?.camera === camera && placed.markScale === markScale;
      // Nobody presses a button in the middle of a turn, whose frames are the dearest.
      if (now.held || (placed && isSame && viewBoxOf(placed.frame) === viewBoxOf(frame))) return;
      placed = now;
      // The styles fit the frame to the box, whose measured size is a frame late when it changes.
      row.style.setProperty('--unit', `min(100cqw / ${frame.width}, 100cqh / ${frame.height})`);
      row.style.setProperty('--apart', String(Math.abs(camera.right[0]) * UNIT));
      for (const hoop of hoopsOf(pose, camera, now.hoops)) {
        const button = row.querySelector<HTMLElement>(`[data-ring="${hoop.ring}"]`);
        const [centre] = numeralOf(now, hoop, 'below');
        const [x, y] = [centre[0] - frame.x, centre[1] - frame.y];
        const reach = Math.max(Math.abs(x) / size.width, Math.abs(y) / size.height);
        button?.toggleAttribute('data-away', reach * scaleIn(frame, size) > 0.5);
        button?.style.setProperty('--across', String(x));
        button?.style.setProperty('--down', String(y));
      }
    };
    place(scene.get());
    return scene.on('change', place);
  }, [scene, rings, position, size]);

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
