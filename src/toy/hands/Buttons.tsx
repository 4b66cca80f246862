import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { UNIT } from '../camera/camera';
import { scaleIn, viewBoxOf, type Size } from '../camera/framing';
import { numeralOf } from '../marks/Tag';
import { restingPose } from '../model/pose';
import type { SceneProps } from '../picture/Drawn';
import { hoopsOf, type Scene } from '../picture/scene';
import type { Position } from '../../core/position';
import styles from '../Toy.module.css';

export interface RingButton {
  readonly ring: number;
  readonly label: string;
  readonly mark?: 'active' | 'movable';
  /** Where the focus goes when it has nowhere else. */
  readonly main?: boolean;
}

export interface RingButtons {
  readonly label: string;
  /** In the order in which Tab reaches them. */
  readonly each: readonly RingButton[];
}

interface ButtonsProps extends SceneProps, RingButtons {
  readonly position: Position;
  readonly size: Size | null;
}

/**
 * A button over each numeral. It stands where the numeral comes to rest, so that it keeps still
 * during a move. While its ring is out of view it waits at the edge, and shows only with the focus.
 */
export function Buttons({ scene, label, each, position, size }: ButtonsProps): ReactNode {
  const group = useRef<HTMLDivElement>(null);
  const rings = each.length;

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
      {each.map(({ ring, label: name, mark, main }) => (
        <button
          key={ring}
          type="button"
          aria-label={name}
          data-ring={ring}
          data-mark={mark}
          data-main={main ? '' : undefined}
        >
          <span>{ring}</span>
        </button>
      ))}
    </div>
  );
}
