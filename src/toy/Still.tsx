import { motionValue, type MotionValue } from 'framer-motion';
import { memo, useMemo, type ReactNode } from 'react';
import { isOn, ringNumbers, type Position } from '../core/position';
import { cameraOf, type Camera } from './camera/camera';
import { frameAround, viewBoxOf, type Ball } from './camera/framing';
import styles from './marks/Marks.module.css';
import { Tag } from './marks/Tag';
import { HANDLE_LENGTH, PLATE_Y, TIP_HOME, handleX, holeX } from './model/dimensions';
import { restingPose, type Pose } from './model/pose';
import { Metal } from './picture/Metal';
import { hoopsOf, type Scene } from './picture/scene';
import { restingFinish, type Finish } from './picture/Wire';

/** Low, so that the two heights differ at a glance. */
const BEARING = { yaw: 20, elevation: 22, level: 1 };

export interface StillLook {
  readonly mirrored?: boolean;
  /** Without it, the picture is hidden from screen readers. */
  readonly label?: string;
}

function sceneOf(camera: Camera, pose: Pose, hull: readonly Ball[]): MotionValue<Scene> {
  return motionValue<Scene>({
    camera,
    pose,
    hoops: hoopsOf(pose, camera),
    frame: frameAround(camera, hull),
    // Large enough to read in a small picture.
    markScale: 1.4,
  });
}

interface SheetProps extends StillLook {
  readonly scene: MotionValue<Scene>;
  readonly children: ReactNode;
}

export function Sheet({ scene, label, children }: SheetProps): ReactNode {
  const named = label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true };
  const { frame } = scene.get();
  const size = { width: Math.round(frame.width), height: Math.round(frame.height) };
  return (
    <svg className={styles.still} viewBox={`0 0 ${size.width} ${size.height}`} {...named}>
      {/* Cuts off what lies outside the frame, whatever the shape of the box. */}
      <svg viewBox={viewBoxOf(frame)} {...size}>
        {children}
      </svg>
    </svg>
  );
}

interface StillProps extends StillLook {
  readonly rings: number;
  readonly position: Position;
  readonly marked?: readonly number[];
}

/** A position as a small picture that never moves. Numerals stand over the bar for on, and under it for off. */
export const Still = memo(function Still(props: StillProps): ReactNode {
  const { rings, position, mirrored = false, marked = [], label } = props;
  const scene = useMemo(
    () =>
      sceneOf(cameraOf(BEARING, mirrored), restingPose(rings, position), [
        [[handleX(rings) - HANDLE_LENGTH + 0.3, 0, 0], 0.35],
        [[TIP_HOME - 0.45, 0, 0], 0.55],
        [[holeX(1), 0.85, 0], 0.45],
        [[holeX(1), PLATE_Y, 0], 0.4],
      ]),
    [rings, position, mirrored],
  );
  const finishOf = (ring: number): Finish => restingFinish(position, marked, ring);
  return (
    <Sheet scene={scene} label={label}>
      <Metal key={rings} scene={scene} rings={rings} finishOf={finishOf} still />
      {ringNumbers(rings).map((ring) => (
        <Tag
          key={ring}
          scene={scene}
          ring={ring}
          finish={finishOf(ring)}
          placement={isOn(position, ring) ? 'above' : 'below'}
        />
      ))}
    </Sheet>
  );
});

/** One ring, enlarged. On and off are of one metal, as on a real toy. */
export function StillRing({
  on,
  mirrored = false,
  label,
}: StillLook & { readonly on: boolean }): ReactNode {
  const scene = useMemo(
    () =>
      sceneOf(
        cameraOf({ yaw: 30, elevation: 20, level: 1 }, mirrored),
        restingPose(1, Number(on)),
        [
          [[0, 0.1, 0], 0.45],
          [[TIP_HOME - 0.45, 0, 0], 0.55],
          [[0.8, PLATE_Y, 0], 0.45],
        ],
      ),
    [on, mirrored],
  );
  return (
    <Sheet scene={scene} label={label}>
      <Metal scene={scene} rings={1} finishOf={() => 'on'} still />
    </Sheet>
  );
}
