import { cancelFrame, frame, frameData, motionValue, type MotionValue } from 'framer-motion';
import type { Position } from '../core/position';
import type { Refusal } from '../core/rule';
import type { View } from '../core/views';
import { cameraOf, type Bearing, type Camera } from './camera/camera';
import { wholeFrame, type Frame } from './camera/framing';
import { createRig, type Rig } from './camera/rig';
import { BEARINGS, shotOf } from './camera/shots';
import { watchStrain } from './camera/strain';
import { stageIndexAt, type Choreography, type TimedStage } from './choreography';
import type { Focus } from './focus';
import { TIP_HOME } from './model/dimensions';
import { MOST_GIVE, nudged, obstacleOf } from './model/obstacle';
import { restingPose, type Pose } from './model/pose';
import { hoopsOf, type Scene } from './picture/scene';
import { sprung } from './spring';

/** All that decides the picture, besides the person's own turning. */
export interface Script {
  readonly rings: number;
  readonly position: Position;
  readonly choreography: Choreography | null;
  readonly progress: MotionValue<number>;
  readonly refusal: Refusal | null;
  readonly mirrored: boolean;
  readonly view: View;
  readonly viewRequest: number;
  readonly focus: Focus;
  readonly reducedMotion: boolean;
}

/** Turns the script, the progress and the springs into one scene a frame, outside React. */
export interface Director {
  readonly scene: MotionValue<Scene>;
  readonly subscribe: (listener: (scene: Scene) => void) => () => void;
  readonly follow: (script: Script) => void;
  /** Begins to watch the progress, and returns the way to stop. */
  readonly start: () => () => void;
  readonly turn: Rig['turn'];
  readonly zoom: Rig['zoom'];
}

export function createDirector(first: Script): Director {
  let script = first;
  /** The set view, or wherever the hand has turned the toy since. */
  let chosen: Bearing = BEARINGS[first.view];
  /** An explanation picks its own side until the person picks one. */
  let overruled = false;
  let aimedAt: TimedStage | undefined;
  let outlook: { key: string; camera: Camera; whole: Frame } | undefined;

  const redrawSoon = (): void => void frame.preRender(redraw);
  const rig = createRig(chosen, redrawSoon);
  const tip = sprung(TIP_HOME, { stiffness: 25, damping: 10, restDelta: 0.003 }, redrawSoon);
  const give = sprung(0, { stiffness: 200, damping: 11, restDelta: 0.005 }, redrawSoon);

  const strain = watchStrain(() => {
    outlook = undefined;
    redrawSoon();
  });

  function presentStage(): TimedStage | undefined {
    const stages = script.focus.is === 'explain' && script.choreography?.stages;
    return stages ? stages[stageIndexAt(stages, script.progress.get())] : undefined;
  }

  function aim(cut = script.reducedMotion): void {
    const { focus, choreography } = script;
    aimedAt = presentStage();
    const shot = shotOf(focus, aimedAt?.stage);
    rig.aim((overruled ? null : shot?.bearing) ?? chosen, shot);
    tip.fly(focus.is === 'obstacle' ? obstacleOf(focus.refusal).tip : TIP_HOME);
    if (cut) rig.cut();
    if (cut || choreography) tip.finish();
  }

  function presentPose(): Pose {
    const { rings, position, choreography, progress, refusal } = script;
    if (choreography) return choreography.poseAt(progress.get());
    const pose = { ...restingPose(rings, position), tip: tip.get() };
    // Folded, the spring's swings become bounces.
    const rise = Math.min(Math.abs(give.get()), MOST_GIVE);
    return refusal ? nudged(pose, refusal.ring, rise) : pose;
  }

  /** Whatever has not changed keeps its identity, so that nobody draws it again. */
  function compose(last?: Scene): Scene {
    const { rings, mirrored } = script;
    const bearing = rig.bearing();
    const key = `${bearing.yaw} ${bearing.elevation} ${mirrored} ${rings}`;
    if (outlook?.key !== key) {
      strain.note(frameData.timestamp);
      const camera = cameraOf(bearing, mirrored);
      outlook = { key, camera, whole: wholeFrame(camera, rings) };
    }
    const { camera, whole } = outlook;
    const pose = presentPose();
    return {
      camera,
      pose,
      hoops: hoopsOf(pose, camera, last?.camera === camera ? last.hoops : []),
      frame: rig.frame(camera, whole),
      nearness: rig.nearness(),
      strained: strain.isFelt(),
      stage: aimedAt?.stage,
    };
  }

  function redraw(): void {
    if (presentStage() !== aimedAt) aim();
    scene.set(compose(scene.get()));
  }

  function follow(next: Script): void {
    const last = script;
    script = next;
    if (next.focus.is !== last.focus.is) {
      overruled = false;
      rig.zoomOut();
    }
    if (next.view !== last.view || next.viewRequest !== last.viewRequest) {
      chosen = BEARINGS[next.view];
      // Going home in an explanation hands the camera back to it.
      overruled = next.view !== 'side' && next.focus.is === last.focus.is;
      rig.zoomOut();
    }
    if (next.refusal && next.refusal !== last.refusal && !next.reducedMotion) give.fly(0, 5.5);
    aim();
    redraw();
  }

  function start(): () => void {
    const unsubscribe = script.progress.on('change', redrawSoon);
    return () => {
      unsubscribe();
      for (const value of [tip, give]) value.finish();
      rig.cut();
      strain.stop();
      cancelFrame(redraw);
    };
  }

  function turn(yaw: number, elevation: number): void {
    rig.turn(script.mirrored ? -yaw : yaw, elevation);
    chosen = rig.bearing();
    overruled = true;
  }

  aim(true);
  const scene = motionValue(compose());
  // The first scene is drawn by rendering it, perhaps where there are no frames at all.
  cancelFrame(redraw);
  const subscribe: Director['subscribe'] = (listener) => scene.on('change', listener);
  return { scene, subscribe, follow, start, turn, zoom: rig.zoom };
}
