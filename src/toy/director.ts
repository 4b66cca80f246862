import { cancelFrame, frame, motionValue, springValue, type MotionValue } from 'framer-motion';
import type { Position } from '../core/position';
import type { Refusal } from '../core/rule';
import { restIndexAt } from '../core/stages';
import type { View } from '../core/views';
import { cameraOf, type Bearing, type Camera } from './camera/camera';
import { scaleIn, wholeFrame, type Frame } from './camera/framing';
import { FOLLOWING, createRig, send, type Rig } from './camera/rig';
import type { Choreography, Cue } from './choreography';
import { BEARINGS, bearingOf, shotOf } from './focus';
import { GLIDING, createGlides } from './glide';
import { NUMERAL_RADIUS } from './marks/Numeral';
import { TIP_HOME } from './model/dimensions';
import { MOST_GIVE, nudged, obstacleOf, tugged, type Tug } from './model/obstacle';
import { isSamePose, restingPose, shifted, type Pose } from './model/pose';
import type { PictureProps } from './Picture';
import { seenRingsOf, type Scene } from './picture/scene';
import type { Box } from './useSize';

export interface PoseAndCameraProps extends Pick<
  PictureProps,
  'rings' | 'position' | 'move' | 'focus' | 'bracket'
> {
  /** Where the rings are drawn, which lags `position` while a shortcut is run through. */
  readonly drawnPosition: Position;
  /** While there is a move, the picture is that move at this progress, which is its own. */
  readonly progress: MotionValue<number>;
  /** A new object for each refusal. */
  readonly refusal: Refusal | null;
  readonly mirrored: boolean;
  /** The numerals stay where their rings rest, so that a quick finger finds them there. */
  readonly steadyNumerals?: boolean;
  /** The camera flies to `view` whenever that or `viewRequest` changes. */
  readonly view: View;
  readonly viewRequest: number;
  readonly reducedMotion: boolean;
}

/** All that decides the picture, besides the person's own turning. */
export interface Script extends PoseAndCameraProps {
  readonly choreography: Choreography | null;
  /** Empty unless a move is being explained. */
  readonly cues: readonly Cue[];
  /** Null until it has been measured. */
  readonly box: Box | null;
  readonly shape: keyof typeof BEARINGS;
}

/** Turns the script, the progress and the springs into one scene a frame, outside React. */
export interface Director extends Pick<Rig, 'turn' | 'zoom' | 'isZoomed'> {
  readonly scene: MotionValue<Scene>;
  readonly follow: (script: Script) => void;
  /** Begins to watch the springs, and returns the way to stop. */
  readonly start: () => () => void;
  readonly redrawSoon: () => void;
  readonly tug: (tug: Tug | undefined) => void;
  readonly setTurningByHand: (turning: boolean) => void;
}

const BRACKETING = { stiffness: 170, damping: 26, restDelta: 0.01, restSpeed: 0.1 };
const NUMERAL_RADIUS_EM = 0.65;

export function createDirector(first: Script): Director {
  let script = first;
  /** The bearing that a hand has turned the toy to, until a set view is asked for. */
  let turned: Bearing | null = null;
  /** Show me how and Show me why choose their own bearing, until the person chooses one. */
  let overruled = false;
  let tug: Tug | undefined;
  let turningByHand = false;
  let outlook: { key: string; camera: Camera; whole: Frame } | undefined;

  const rig = createRig();
  const tip = springValue<number>(TIP_HOME, FOLLOWING);
  /** Runs down from 1 after a refusal, and makes the refused ring jump. */
  const jolt = springValue<number>(0, { ...FOLLOWING, restDelta: 0.03, restSpeed: 0.3 });
  const bracket = springValue<number>(0, BRACKETING);
  const glides = createGlides();
  /** A move may begin or end with parts on their way. They catch up as `lag` runs down from 1. */
  let caught: { meant: Pose; drawn: Pose } | undefined;
  const lag = springValue<number>(0, GLIDING);
  const springs = [...rig.springs, ...glides.springs, tip, jolt, bracket, lag];
  const redrawSoon = (): void => void frame.preRender(redraw);

  function aim(cut: boolean): void {
    const { focus, choreography, shape, view } = script;
    const chosen = turned ?? BEARINGS[shape][view];
    rig.aim((overruled ? null : bearingOf(focus)) ?? chosen, shotOf(focus), cut);
    const stop = focus.is === 'obstacle' ? obstacleOf(focus.refusal).tip : TIP_HOME;
    send(tip, stop, cut || choreography !== null);
    if (script.bracket) send(bracket, script.bracket, cut || bracket.get() === 0);
  }

  function presentPose(): Pose {
    const { rings, drawnPosition, move, choreography, progress, refusal } = script;
    if (choreography) return tugged(glides.applyTo(choreography.poseAt(progress.get()), move), tug);
    const pose = glides.applyTo({ ...restingPose(rings, drawnPosition), tip: tip.get() }, null);
    // The refused ring rises, drops back, and bounces once.
    const rise = MOST_GIVE * Math.abs(jolt.get() * Math.sin(2 * Math.PI * jolt.get()));
    return refusal ? nudged(pose, refusal.ring, rise) : pose;
  }

  /**
   * Makes the scene. Each part that has not changed is the same object as before, so that it is not
   * drawn again.
   */
  function compose(last?: Scene): Scene {
    const { rings, position, mirrored, cues, progress, box } = script;
    const bearing = rig.bearing();
    const key = [bearing.yaw, bearing.elevation, bearing.level, mirrored, rings].join();
    if (outlook?.key !== key) {
      const camera = cameraOf(bearing, mirrored);
      outlook = { key, camera, whole: wholeFrame(camera, rings) };
    }
    const { camera, whole } = outlook;
    const shown = rig.frame(camera, whole);
    const meant = presentPose();
    const pose =
      caught && lag.get() ? shifted(meant, caught.meant, caught.drawn, lag.get()) : meant;
    const known = last?.camera === camera ? last : undefined;
    const seenRings = seenRingsOf(pose, camera, known?.seenRings);
    return {
      camera,
      pose,
      seenRings,
      numbered: script.steadyNumerals
        ? seenRingsOf(restingPose(rings, position), camera, known?.numbered ?? seenRings)
        : seenRings,
      onBar: glides.position(),
      bracket: bracket.get(),
      frame: shown,
      markScale: box?.height
        ? (NUMERAL_RADIUS_EM * box.em) / NUMERAL_RADIUS / scaleIn(shown, box)
        : 1,
      cue: cues[restIndexAt(cues, progress.get())],
      tug,
      turningByHand,
      fromBehind: turningByHand ? last?.fromBehind : camera.toward[2] < 0,
    };
  }

  function redraw(): void {
    scene.set(compose(scene.get()));
  }

  function follow(next: Script): void {
    const last = script;
    script = next;
    if (next.move !== last.move) {
      tug = undefined;
      if (last.move) glides.takeOver(last.move, scene.get().pose);
    }
    const cut = next.reducedMotion || last.box === null;
    const cutsPose = cut || next.rings !== last.rings;
    glides.aim(next.drawnPosition, cutsPose);
    if (next.focus.is !== last.focus.is) {
      overruled = false;
      rig.zoomOut(cut);
    }
    if (next.rings !== last.rings) rig.zoomOut(true);
    if (next.view !== last.view || next.viewRequest !== last.viewRequest) {
      turned = null;
      // In a close-up, Side returns to the bearing that the close-up chose.
      overruled = next.view !== 'side' && next.focus.is === last.focus.is;
      rig.zoomOut(cut);
    }
    if (next.refusal && next.refusal !== last.refusal && !next.reducedMotion) {
      jolt.jump(1);
      jolt.set(0);
    }
    aim(cut);
    if (cutsPose) lag.jump(0);
    else if (next.move !== last.move) {
      caught = { meant: presentPose(), drawn: scene.get().pose };
      lag.jump(isSamePose(caught.meant, caught.drawn) ? 0 : 1);
      lag.set(0);
    }
    redraw();
  }

  function start(): () => void {
    const stops = springs.map((value) => value.on('change', redrawSoon));
    return () => {
      for (const stop of stops) stop();
      jolt.jump(0);
      lag.jump(0);
      glides.aim(script.drawnPosition, true);
      rig.zoomOut(true);
      aim(true);
      cancelFrame(redraw);
    };
  }

  glides.aim(script.drawnPosition, true);
  aim(true);
  const scene = motionValue(compose());
  return {
    scene,
    follow,
    start,
    redrawSoon,
    zoom: rig.zoom,
    isZoomed: rig.isZoomed,
    turn(yaw, elevation): void {
      rig.turn(script.mirrored ? -yaw : yaw, elevation);
      turned = rig.bearing();
      overruled = true;
    },
    setTurningByHand(next): void {
      if (next === turningByHand) return;
      turningByHand = next;
      redraw();
    },
    tug(next): void {
      if (next === tug) return;
      tug = next;
      redrawSoon();
    },
  };
}
