import { clamp, mix, springValue, type MotionValue, type SpringOptions } from 'framer-motion';
import { HIGHEST_ELEVATION, LOWEST_ELEVATION, type Bearing, type Camera } from './camera';
import { closeFrame, zoomedFrame, type Frame, type Shot } from './framing';

/** A place in the frame, in shares of its width and height from the middle. */
export type Spot = readonly [x: number, y: number];

/** The camera's springs. It flies where it is aimed, or cuts, and follows a hand at once. */
export interface Rig {
  readonly springs: readonly MotionValue<number>[];
  readonly aim: (bearing: Bearing, shot: Shot | null, cut: boolean) => void;
  readonly zoomOut: (cut: boolean) => void;
  readonly turn: (yaw: number, elevation: number) => void;
  /** Zooms so that what was at one spot comes to be at another. */
  readonly zoom: (factor: number, from: Spot, to: Spot) => void;
  readonly isZoomed: () => boolean;
  readonly bearing: () => Bearing;
  readonly frame: (camera: Camera, whole: Frame) => Frame;
}

// Each comes to rest within a distance too small to see.
const TURNING: SpringOptions = { stiffness: 64, damping: 16, restDelta: 0.05, restSpeed: 0.5 };
const ZOOMING: SpringOptions = { ...TURNING, restDelta: 0.001, restSpeed: 0.01 };
export const FOLLOWING = { stiffness: 36, damping: 12, restDelta: 0.003, restSpeed: 0.03 };
const MOST_ZOOM = 4;
const SHOT_KEYS = ['x', 'y', 'width', 'height'] as const;

export function send(spring: MotionValue<number>, to: number, cut: boolean): void {
  if (cut) spring.jump(to);
  else spring.set(to);
}

export function createRig(): Rig {
  const springs: MotionValue<number>[] = [];
  function at(value: number, feel: SpringOptions): MotionValue<number> {
    const spring = springValue(value, feel);
    springs.push(spring);
    return spring;
  }
  const yaw = at(0, TURNING);
  const elevation = at(0, TURNING);
  const level = at(1, ZOOMING);
  const close = SHOT_KEYS.map((key) => [key, at(1, FOLLOWING)] as const);
  const closeness = at(0, ZOOMING);
  const zoom = at(1, ZOOMING);
  const panX = at(0, ZOOMING);
  const panY = at(0, ZOOMING);

  return {
    springs,
    aim(bearing, shot, cut): void {
      // The short way round, however often the toy has been spun.
      send(yaw, bearing.yaw + 360 * Math.round((yaw.get() - bearing.yaw) / 360), cut);
      send(elevation, bearing.elevation, cut);
      send(level, bearing.level, cut);
      const unseen = cut || closeness.get() === 0;
      if (shot) for (const [key, spring] of close) send(spring, shot[key], unseen);
      send(closeness, shot ? 1 : 0, cut);
    },
    zoomOut(cut): void {
      send(zoom, 1, cut);
      send(panX, 0, cut);
      send(panY, 0, cut);
    },
    turn(byYaw, byElevation): void {
      yaw.jump(yaw.get() + byYaw);
      elevation.jump(clamp(LOWEST_ELEVATION, HIGHEST_ELEVATION, elevation.get() + byElevation));
    },
    zoom(factor, from, to): void {
      const before = zoom.get();
      const after = clamp(1, MOST_ZOOM, before * factor);
      const room = (1 - 1 / after) / 2;
      zoom.jump(after);
      panX.jump(clamp(-room, room, panX.get() + from[0] / before - to[0] / after));
      panY.jump(clamp(-room, room, panY.get() + from[1] / before - to[1] / after));
    },
    isZoomed: () => zoom.get() > 1.05,
    bearing: () => ({ yaw: yaw.get(), elevation: elevation.get(), level: level.get() }),
    frame(camera, whole): Frame {
      const shot = { x: 0, y: 0, width: 0, height: 0 };
      for (const [key, spring] of close) shot[key] = spring.get();
      const frame = mix(whole, closeFrame(camera, shot))(closeness.get());
      return zoomedFrame(frame, zoom.get(), panX.get(), panY.get());
    },
  };
}
