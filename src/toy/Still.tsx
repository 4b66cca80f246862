import { motionValue, type MotionValue } from 'framer-motion';
import { memo, type ReactNode } from 'react';
import { ALL_OFF, isOn, ringNumbers } from '../core/position';
import { cameraOf } from './camera/camera';
import { frameAround, viewBoxOf } from './camera/framing';
import type { PoseAndCameraProps } from './director';
import { Numeral } from './marks/Numeral';
import { HANDLE_LENGTH, PLATE_Y, TIP_HOME, handleX, holeX } from './model/dimensions';
import { restingPose } from './model/pose';
import type { SceneProps } from './picture/Drawn';
import { Metal } from './picture/Metal';
import type { Colouring } from './picture/Ring';
import { seenRingsOf, type Scene } from './picture/scene';
import styles from './marks/Marks.module.css';

/** Low, so that the two heights differ at a glance. */
const BEARING = { yaw: 20, elevation: 22, level: 1 };

/** A scene that never changes. Its marks are large enough to read in a small picture. */
export function stillScene(
  parts: Pick<Scene, 'camera' | 'pose' | 'frame'> & Partial<Scene>,
): MotionValue<Scene> {
  const seenRings = seenRingsOf(parts.pose, parts.camera);
  const unused = { onBar: ALL_OFF, bracket: 0 };
  return motionValue<Scene>({
    seenRings,
    numbered: seenRings,
    markScale: 1.4,
    ...unused,
    ...parts,
  });
}

interface StillBoxProps extends SceneProps {
  /** Without it, the picture is hidden from screen readers. */
  readonly label?: string;
  readonly children: ReactNode;
}

export function StillBox({ scene, label, children }: StillBoxProps): ReactNode {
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

interface StillProps extends Pick<PoseAndCameraProps, 'rings' | 'position' | 'mirrored'> {
  readonly label: string;
}

/** A position as a small picture that never moves. Numerals stand over the bar for on, and under it for off. */
export const Still = memo(function Still(props: StillProps): ReactNode {
  const { rings, position, mirrored, label } = props;
  const camera = cameraOf(BEARING, mirrored);
  const frame = frameAround(camera, [
    [[handleX(rings) - HANDLE_LENGTH + 0.3, 0, 0], 0.35],
    [[TIP_HOME - 0.45, 0, 0], 0.55],
    [[holeX(1), 0.85, 0], 0.45],
    [[holeX(1), PLATE_Y, 0], 0.4],
  ]);
  const scene = stillScene({ camera, frame, pose: restingPose(rings, position) });
  const colouringOf = (ring: number): Colouring => (isOn(position, ring) ? 'on' : 'off');
  return (
    <StillBox scene={scene} label={label}>
      <Metal key={rings} scene={scene} rings={rings} colouringOf={colouringOf} still />
      {ringNumbers(rings).map((ring) => (
        <Numeral
          key={ring}
          scene={scene}
          ring={ring}
          colouring={colouringOf(ring)}
          placement={isOn(position, ring) ? 'above' : 'below'}
        />
      ))}
    </StillBox>
  );
});

/** One ring, enlarged. On and off are of one metal, as on a real toy. */
export function StillRing({ position, mirrored }: Omit<StillProps, 'rings' | 'label'>): ReactNode {
  const camera = cameraOf({ yaw: 30, elevation: 20, level: 1 }, mirrored);
  const frame = frameAround(camera, [
    [[0, 0.1, 0], 0.45],
    [[TIP_HOME - 0.45, 0, 0], 0.55],
    [[0.8, PLATE_Y, 0], 0.45],
  ]);
  const scene = stillScene({ camera, frame, pose: restingPose(1, position) });
  return (
    <StillBox scene={scene}>
      <Metal scene={scene} rings={1} colouringOf={() => 'on'} still />
    </StillBox>
  );
}
