import type { ReactNode } from 'react';
import { project, projectCircle, type Camera } from '../camera/camera';
import type { Cue } from '../choreography';
import { SLOT_HALF_WIDTH, holeX } from '../model/dimensions';
import { circleOf, levelCircle, pointOn, type Circle, type Vector } from '../model/geometry';
import { isSameRingPose, type Pose } from '../model/pose';
import { Drawn, type SceneProps, type Sketch } from '../picture/Drawn';
import { WHOLE_TURN, arcPath, arrowhead, linePath } from '../picture/paths';
import type { Scene } from '../picture/scene';
import styles from './Marks.module.css';

/** The parts that a hand moves, each in its own colour: ring n, ring n − 1 and the bar. */
export type Actor = 'mover' | 'partner' | 'bar';

/** Straight, since a bare curved one is read as "spin it". */
export interface Arrow {
  readonly actor: Actor;
  readonly from: Vector;
  readonly to: Vector;
}

export function actorOf({ move, stage }: Cue): Actor {
  if (stage.name.startsWith('slide')) return 'bar';
  return stage.ring === move.ring ? 'mover' : 'partner';
}

export function circleIn({ rings }: Pose, ring: number): Circle {
  const pose = rings[ring - 1];
  if (!pose) throw new RangeError(`The toy has no ring ${ring}`);
  return circleOf(pose);
}

export const isTurn = ({ stage }: Cue): boolean =>
  stage.name === 'edgewise' || stage.name === 'flat';

const CURL = 0.42;

function upright(actor: Actor, [x, y, z]: Vector, rise: number): Arrow {
  return { actor, from: [x, y, z], to: [x, y + rise, z] };
}

/** An arrow on each part that is about to rise, sink or slide. */
export function arrowsOf(cue: Cue): Arrow[] {
  if (cue.at === 'end') return [];
  const { from, to, stage, move } = cue;
  const actor = actorOf(cue);
  const x = holeX(stage.ring);
  if (actor === 'bar') {
    // Beside the bar, on whichever side the rings have left empty.
    const [middle, y] = stage.name === 'slideUnder' ? [x + 1.65, -0.8] : [x + 1, 1.15];
    const half = 0.5 * Math.sign(to.tip - from.tip);
    return [{ actor, from: [middle - half, y, 0], to: [middle + half, y, 0] }];
  }

  if (isTurn(cue)) return [];
  const up = Math.sign(circleIn(to, stage.ring).centre[1] - circleIn(from, stage.ring).centre[1]);
  // Clear of the bar: on the side that the ring is leaving, and from halfway on the other.
  const middle = cue.at === 'start' ? -0.85 * up : 0.72 * up;
  const arrows = [upright(actor, [x + 0.62, middle - 0.3 * up, 0], 0.6 * up)];
  const lower = from.rings[move.ring - 2];
  const lowerNext = to.rings[move.ring - 2];
  if (actor === 'mover' && lower && lowerNext && !isSameRingPose(lower, lowerNext))
    arrows.push(upright('partner', [x + 2.8, lower.height - 0.1 - 0.4 * up, 0], 0.8 * up));
  return arrows;
}

/** The sign for a turn: the line that the ring turns about, and a curl round it from a = 0 on. */
export function turnOf(cue: Cue): { axis: Vector[]; curl: Circle } | null {
  if (!isTurn(cue)) return null;
  const ring = circleIn(cue.from, cue.stage.ring);
  const along = (share: number): Vector =>
    pointOn({ ...ring, sine: ring.cosine }, Math.PI / 2, share);
  const index = cue.stage.ring - 1;
  // As a ring is stood on edge, its near side goes down.
  const way = Math.sign((cue.to.rings[index]?.roll ?? 0) - (cue.from.rings[index]?.roll ?? 0));
  const curl: Circle = { centre: along(0.62), cosine: [0, way * CURL, 0], sine: [0, 0, CURL] };
  return { axis: [along(0), along(2.25)], curl };
}

/** Where the handled ring, or the tip, will be when the stage is done. */
function ghostPath(camera: Camera, cue: Cue): string {
  if (cue.at === 'end') return '';
  if (actorOf(cue) !== 'bar')
    return arcPath(projectCircle(camera, circleIn(cue.to, cue.stage.ring)), WHOLE_TURN);
  const bend = levelCircle(cue.to.tip - SLOT_HALF_WIDTH, 0, SLOT_HALF_WIDTH);
  return arcPath(projectCircle(camera, bend), [-Math.PI / 2, Math.PI / 2]);
}

const ACTORS: readonly Actor[] = ['mover', 'partner', 'bar'];
const BARB = 190;

function cueSketch({ camera, cue }: Scene, actor: Actor): Sketch {
  if (!cue) return { paths: ['', '', '', ''] };
  const at = (point: Vector): Vector => project(camera, point);
  const handled = actorOf(cue) === actor;
  let arrows = arrowsOf(cue)
    .filter((arrow) => arrow.actor === actor)
    .map(({ from, to }) => linePath([at(from), at(to)]) + arrowhead(at(from), at(to), BARB))
    .join('');
  const turn = handled && turnOf(cue);
  if (turn) {
    const curl = projectCircle(camera, turn.curl);
    // From just behind its far end on the screen, to just short of its near one.
    const end = Math.atan(curl.sine[1] / curl.cosine[1]) + 2.45;
    const head = arrowhead(pointOn(curl, end - 0.4), pointOn(curl, end), BARB);
    arrows = arcPath(curl, [end - 3.7, end]) + head;
  }
  const axis = turn ? linePath(turn.axis.map(at)) : '';
  return { paths: [handled ? ghostPath(camera, cue) : '', axis, arrows, arrows] };
}

const PAINTS = [styles.ghost, styles.axis, styles.halo, styles.arrow];

/** Says what to do next, from the rest that the move is at or has last left. */
export function Cues({ scene }: SceneProps): ReactNode {
  return ACTORS.map((actor) => (
    <Drawn
      key={actor}
      scene={scene}
      className={styles[actor]}
      data-mark="cue"
      paints={PAINTS}
      sketch={(now) => cueSketch(now, actor)}
    />
  ));
}
