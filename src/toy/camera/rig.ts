import { clamp } from 'framer-motion';
import { sprung, type Feel, type Sprung } from '../spring';
import { HIGHEST_ELEVATION, LOWEST_ELEVATION, type Bearing, type Camera } from './camera';
import { closeFrame, frameBetween, zoomedFrame, type Frame } from './framing';
import type { Shot } from './shots';

/** A place in the frame, in shares of its width and height from the middle. */
export type Spot = readonly [x: number, y: number];

/** The camera's springs. It flies where it is aimed, and follows a hand at once. */
export interface Rig {
  readonly aim: (bearing: Bearing, shot: Shot | null) => void;
  readonly zoomOut: () => void;
  /** Ends every flight where it was going. */
  readonly cut: () => void;
  readonly turn: (yaw: number, elevation: number) => void;
  /** Zooms so that what was at one spot comes to be at another. */
  readonly zoom: (factor: number, from: Spot, to: Spot) => void;
  readonly bearing: () => Bearing;
  readonly frame: (camera: Camera, whole: Frame) => Frame;
  /** From 0 for the whole toy to 1 for a close look, however that came about. */
  readonly nearness: () => number;
}

const TURNING: Feel = { stiffness: 64, damping: 16, restDelta: 0.05 };
const ZOOMING: Feel = { stiffness: 64, damping: 16, restDelta: 0.001 };
const FOLLOWING: Feel = { stiffness: 36, damping: 12, restDelta: 0.003 };
const MOST_ZOOM = 4;

export function createRig(start: Bearing, onChange: () => void): Rig {
  const at = (value: number, feel: Feel): Sprung => sprung(value, feel, onChange);
  const [yaw, elevation] = [at(start.yaw, TURNING), at(start.elevation, TURNING)];
  const [x, y, span] = [at(0, FOLLOWING), at(0, FOLLOWING), at(1, FOLLOWING)];
  const [closeness, zoom] = [at(0, ZOOMING), at(1, ZOOMING)];
  const [panX, panY] = [at(0, ZOOMING), at(0, ZOOMING)];

  return {
    aim(bearing, shot): void {
      // The short way round, however often the toy has been spun.
      yaw.fly(bearing.yaw + 360 * Math.round((yaw.get() - bearing.yaw) / 360));
      elevation.fly(bearing.elevation);
      if (shot) {
        const go = closeness.get() === 0 ? 'jump' : 'fly';
        x[go](shot.x);
        y[go](shot.y);
        span[go](shot.span);
      }
      closeness.fly(shot ? 1 : 0);
    },
    zoomOut(): void {
      zoom.fly(1);
      panX.fly(0);
      panY.fly(0);
    },
    cut(): void {
      for (const value of [yaw, elevation, x, y, span, closeness, zoom, panX, panY]) value.finish();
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
    bearing: () => ({ yaw: yaw.get(), elevation: elevation.get() }),
    frame(camera, whole): Frame {
      const close = closeFrame(camera, [x.get(), y.get(), 0], span.get());
      const frame = frameBetween(whole, close, closeness.get());
      return zoomedFrame(frame, zoom.get(), panX.get(), panY.get());
    },
    nearness: () => clamp(0, 1, closeness.get() + (zoom.get() - 1) / 1.5),
  };
}
