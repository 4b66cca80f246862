import { cancelFrame, mix, frame, motionValue, springValue, type MotionValue } from 'framer-motion';
import type { Refusal } from '../core/rule';
import { restIndexAt } from '../core/stages';
import type { View } from '../core/views';
import type { PictureProps } from './Picture';
import { cameraOf, type Bearing, type Camera } from './camera/camera';
import { portraitFrame, scaleIn, wholeFrame, type Frame, type Size } from './camera/framing';
import { FOLLOWING, createRig, send, type Rig } from './camera/rig';
import type { Choreography, Cue } from './choreography';
import { BEARINGS, bearingOf, shotOf } from './focus';
import { NUMERAL_RADIUS } from './marks/Tag';
import { TIP_HOME } from './model/dimensions';
import { MOST_GIVE, nudged, obstacleOf, tugged, type Tug } from './model/obstacle';
import { restingPose, type Pose } from './model/pose';
import { hoopsOf, type Scene } from './picture/scene';

/** What the page asks of the toy and the camera. */
export interface Wishes extends Pick<PictureProps, 'rings' | 'position' | 'focus' | 'barFree'> {
  /** While there is a move, the picture is that move at this progress. */
  readonly progress: MotionValue<number>;
  /** A new object for each refusal. */
  readonly refusal: Refusal | null;
  readonly mirrored: boolean;
  /** The toy stands as large as fits, with no headroom for a move. */
  readonly portrait?: boolean;
  /** The camera flies to `view` whenever that or `viewRequest` changes. */
  readonly view: View;
  readonly viewRequest: number;
  readonly reducedMotion: boolean;
}

/** All that decides the picture, besides the person's own turning. */
export interface Script extends Wishes {
  readonly choreography: Choreography | null;
  /** Empty unless a move is being explained. */
  readonly cues: readonly Cue[];
  /** Null until it has been measured. */
  readonly box: Size | null;
  readonly shape: keyof typeof BEARINGS;
}

/** Turns the script, the progress and the springs into one scene a frame, outside React. */
export interface Director extends Pick<Rig, 'turn' | 'zoom' | 'isZoomed'> {
  readonly scene: MotionValue<Scene>;
  readonly follow: (script: Script) => void;
  /** Begins to watch the progress and the springs, and returns the way to stop. */
  readonly start: () => () => void;
  readonly tug: (tug: Tug | undefined) => void;
  /** A hand takes the camera, or lets it go. */
  readonly hold: (held: boolean) => void;
}

/** Over before the first ring is lifted. */
const REFRAMING = { stiffness: 170, damping: 26, restDelta: 0.005, restSpeed: 0.05 };
/** A numeral's radius on the screen. */
const NUMERAL_PX = 10.4;

export function createDirector(first: Script): Director {
  let script = first;
  /** Wherever the hand has turned the toy since a view was last asked for. */
  let turned: Bearing | null = null;
  /** An explanation picks its own side until the person picks one. */
  let overruled = false;
  let tug: Tug | undefined;
  let held = false;
  let outlook: { key: string; camera: Camera; moves: Frame } | undefined;

  const rig = createRig();
  const tip = springValue<number>(TIP_HOME, FOLLOWING);
  /** Runs down from 1 after a refusal. */
  const jolt = springValue<number>(0, { ...FOLLOWING, restDelta: 0.03, restSpeed: 0.3 });
  const [portrait, lift] = [springValue<number>(0, REFRAMING), springValue<number>(0, REFRAMING)];
  const springs = [...rig.springs, tip, jolt, portrait, lift];
  const redrawSoon = (): void => void frame.preRender(redraw);

  function aim(cut: boolean): void {
    const { focus, choreography, shape, view } = script;
    const chosen = turned ?? BEARINGS[shape][view];
    rig.aim((overruled ? null : bearingOf(focus)) ?? chosen, shotOf(focus), cut);
    const stop = focus.is === 'obstacle' ? obstacleOf(focus.refusal).tip : TIP_HOME;
    send(tip, stop, cut || choreography !== null);
    send(portrait, script.portrait ? 1 : 0, cut);
    send(lift, script.barFree ? 1 : 0, cut || !script.portrait);
  }

  function presentPose(): Pose {
    const { rings, position, choreography, progress, refusal } = script;
    if (choreography) return tugged(choreography.poseAt(progress.get()), tug);
    const pose = { ...restingPose(rings, position), tip: tip.get() };
    // The refused ring rises, drops back, and bounces once.
    const rise = MOST_GIVE * Math.abs(jolt.get() * Math.sin(2 * Math.PI * jolt.get()));
    return refusal ? nudged(pose, refusal.ring, rise) : pose;
  }

  /** Whatever has not changed keeps its identity, so that nobody draws it again. */
  function compose(last?: Scene): Scene {
    const { rings, mirrored, cues, progress, box } = script;
    const bearing = rig.bearing();
    const key = `${bearing.yaw} ${bearing.elevation} ${bearing.level} ${mirrored} ${rings}`;
    if (outlook?.key !== key) {
      const camera = cameraOf(bearing, mirrored);
      outlook = { key, camera, moves: wholeFrame(camera, rings, bearing.level) };
    }
    const { camera, moves } = outlook;
    const still = portrait.get() > 0 ? portraitFrame(camera, rings, lift.get()) : moves;
    const shown = rig.frame(camera, mix(moves, still)(portrait.get()));
    const pose = presentPose();
    return {
      camera,
      pose,
      hoops: hoopsOf(pose, camera, last?.camera === camera ? last.hoops : []),
      frame: shown,
      markScale: box?.height ? NUMERAL_PX / NUMERAL_RADIUS / scaleIn(shown, box) : 1,
      cue: cues[restIndexAt(cues, progress.get())],
      tug,
      held,
      fromBehind: held ? last?.fromBehind : camera.toward[2] < 0,
    };
  }

  function redraw(): void {
    scene.set(compose(scene.get()));
  }

  function follow(next: Script): void {
    const last = script;
    script = next;
    if (next.choreography !== last.choreography) tug = undefined;
    const cut = next.reducedMotion || last.box === null;
    // It eases only into a move or out of one, so that another screen's rings stand still at once.
    if (next.portrait !== last.portrait && !next.choreography && !last.choreography)
      portrait.jump(next.portrait ? 1 : 0);
    if (next.focus.is !== last.focus.is) {
      overruled = false;
      rig.zoomOut(cut);
    }
    if (next.view !== last.view || next.viewRequest !== last.viewRequest) {
      turned = null;
      // Going home in an explanation hands the camera back to it.
      overruled = next.view !== 'side' && next.focus.is === last.focus.is;
      rig.zoomOut(cut);
    }
    if (next.refusal && next.refusal !== last.refusal && !next.reducedMotion) {
      jolt.jump(1);
      jolt.set(0);
    }
    aim(cut);
    redraw();
  }

  function start(): () => void {
    const stops = [script.progress, ...springs].map((value) => value.on('change', redrawSoon));
    return () => {
      for (const stop of stops) stop();
      jolt.jump(0);
      rig.zoomOut(true);
      aim(true);
      cancelFrame(redraw);
    };
  }

  aim(true);
  const scene = motionValue(compose());
  return {
    scene,
    follow,
    start,
    zoom: rig.zoom,
    isZoomed: rig.isZoomed,
    turn(yaw, elevation): void {
      rig.turn(script.mirrored ? -yaw : yaw, elevation);
      turned = rig.bearing();
      overruled = true;
    },
    hold(next): void {
      if (next === held) return;
      held = next;
      redraw();
    },
    tug(next): void {
      if (next === tug) return;
      tug = next;
      redrawSoon();
    },
  };
}
