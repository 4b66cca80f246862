import type { ReactNode } from 'react';
import { UNIT, cameraOf, project, projectCircle, type Camera } from '../camera/camera';
import type { Cue } from '../choreography';
import { SLOT_HALF_WIDTH, holeX } from '../model/dimensions';
import { pointOn, type Arc, type Circle, type Vector } from '../model/geometry';
import type { Pose } from '../model/pose';
import { Drawn, useScene, type SceneProps, type Sketch } from '../picture/Drawn';
import { WHOLE_TURN, arcPath, arrowhead, linePath, plot } from '../picture/paths';
import type { Scene } from '../picture/scene';
import { actorOf, circleIn, isTurn } from './Cues';
import styles from './Marks.module.css';

// One request brings both.
export { Cues } from './Cues';

/** The words under each of the inset's two views. */
export type InsetLabels = Record<'tip' | 'side', string>;

const END_ON = { yaw: 90, elevation: 0, level: 0 };
/** Just enough of an angle to open a ring, so that the bar is seen to run through it. */
const SIDE_ON = { yaw: 0, elevation: 17, level: 0 };
const BARB = 280;

interface ViewProps extends SceneProps {
  readonly cue: Cue;
  readonly camera: Camera;
}

function seen({ camera, cue }: ViewProps, pose: Pose): Circle {
  return projectCircle(camera, circleIn(pose, cue.stage.ring));
}

/** An arc of the handled ring, as it moves. */
function Section(props: ViewProps & { readonly arc: Arc }): ReactNode {
  const sketch = ({ pose }: Scene): Sketch => ({ paths: [arcPath(seen(props, pose), props.arc)] });
  return <Drawn scene={props.scene} paints={[styles.section]} sketch={sketch} />;
}

/** An arrow along a circle that lies flat on the page. */
function curvedArrow([x, y]: Vector, radius: number, from: number, to: number): string {
  const round: Circle = { centre: [x, y, 0], cosine: [radius, 0, 0], sine: [0, radius, 0] };
  const head = arrowhead(pointOn(round, to + 0.2 * Math.sign(from - to)), pointOn(round, to), BARB);
  return arcPath(round, [Math.min(from, to), Math.max(from, to)]) + head;
}

function arrowFromTip(cue: Cue, now: Circle, next: Circle): string {
  const [, y] = now.centre;
  if (isTurn(cue)) {
    const slope = ({ sine }: Circle): number => Math.atan(sine[1] / sine[0]);
    // On the side that is clear of the bar.
    const side = Math.sign(y * (slope(now) + slope(next)));
    return curvedArrow(now.centre, side * 1.22 * UNIT, slope(now), slope(next));
  }
  const half = 0.4 * UNIT * Math.sign(next.centre[1] - y);
  const ends: [Vector, Vector] = [
    [1.15 * UNIT, y - half, 0],
    [1.15 * UNIT, y + half, 0],
  ];
  return linePath(ends) + arrowhead(...ends, BARB);
}

/** Round the bar's wires, above them, between them and under them differ at a glance. */
function FromTip(props: ViewProps): ReactNode {
  const { cue, camera } = props;
  const wire = (side: number): string => plot(project(camera, [0, 0, side * SLOT_HALF_WIDTH]));
  const now = seen(props, cue.from);
  const next = seen(props, cue.to);
  return (
    <svg viewBox="-1550 -2400 3100 4900">
      {/* Only an outline joins the wires, since anything solid seems to block the slot. */}
      <rect className={styles.bend} x={-590} y={-160} width={1180} height={320} rx={160} />
      <path className={styles.nearWire} d={`M${wire(1)}h1`} />
      <path className={styles.farWire} d={`M${wire(-1)}h1`} />
      <g className={cue.stage.ring === cue.move.ring ? styles.mover : styles.partner}>
        {actorOf(cue) !== 'bar' && (
          <>
            <path className={styles.ghost} d={arcPath(next, WHOLE_TURN)} />
            <path className={styles.arrow} d={arrowFromTip(cue, now, next)} />
          </>
        )}
        <Section {...props} arc={WHOLE_TURN} />
      </g>
    </svg>
  );
}

/** From the tip a ring seems to cut through the wires as it passes their end. From here it clears it. */
function FromSide(props: ViewProps): ReactNode {
  const { cue, camera } = props;
  const { ring } = cue.stage;
  const flip = Math.sign(camera.right[0]);
  const at = (x: number): Vector => project(camera, [x, 0, 0]);

  const turn = (cue.move.direction === 'off' ? 0.42 : -0.42) * flip;
  const [left] = at(holeX(ring) + 0.95);
  return (
    <svg viewBox={`${Math.round(left) - 1400} -2230 2800 4426`} className={styles.mover}>
      <path className={styles.ghost} d={arcPath(seen(props, cue.to), WHOLE_TURN)} />
      <Section {...props} arc={[Math.PI, 2 * Math.PI]} />
      <path
        className={styles.barFromSide}
        d={linePath([at(holeX(ring) - 1), at(cue.from.tip - 0.1)])}
      />
      <Section {...props} arc={[0, Math.PI]} />
      <path
        className={styles.arrow}
        d={curvedArrow(at(holeX(ring)), flip * 2.15 * UNIT, turn, -turn)}
      />
    </svg>
  );
}

interface InsetProps extends SceneProps {
  readonly mirrored: boolean;
  readonly labels: InsetLabels | undefined;
}

/** A diagram of the bar and the handled ring alone. */
export default function Inset({ scene, mirrored, labels }: InsetProps): ReactNode {
  const cue = useScene(scene, (now) => now.cue);
  if (!cue) return null;
  const view = cue.stage.name === 'tip' ? 'side' : 'tip';
  const [Diagram, bearing] = view === 'side' ? [FromSide, SIDE_ON] : [FromTip, END_ON];
  return (
    <div className={styles.inset} data-mark="inset" data-mirrored={mirrored} aria-hidden>
      <Diagram {...{ scene, cue }} camera={cameraOf(bearing, mirrored)} />
      {labels && <span>{labels[view]}</span>}
    </div>
  );
}
