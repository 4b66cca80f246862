import { memo, type ReactNode } from 'react';
import type { Direction } from '../../core/position';
import { UNIT, project, projectCircle } from '../camera/camera';
import { bracketOf } from '../camera/framing';
import { OFF_HEIGHT, ON_HEIGHT, REST_PITCH, holeX } from '../model/dimensions';
import { circleOf } from '../model/geometry';
import type { Obstacle } from '../model/obstacle';
import { Drawn, eachCamera, type SceneProps, type Sketch } from '../picture/Drawn';
import { WHOLE_TURN, arcPath, linePath, ovalPath } from '../picture/paths';
import { pinnedAt, type Scene } from '../picture/scene';
import { NUMERAL_RADIUS, numeralOf } from './Numeral';
import styles from './Marks.module.css';

export type Sign = Direction | 'blocking';

const SIGNS: Record<Sign, string> = {
  // Not a cross, which reads as "never this one": a ring in the way is often the one to move.
  blocking: 'M0-150V30M0 150v1',
  off: 'M0-140V140M-115 25 0 140 115 25',
  on: 'M0 140V-140M-115-25 0-140 115-25',
};

/** Right by the ring's own numeral, under it or over it: anywhere else, it seems another's. */
function byNumeral(scene: Scene, ring: number, down: number, size: number): Sketch | null {
  const seenRing = scene.numbered[ring - 1];
  if (!seenRing) return null;
  const [[x, y], scale] = numeralOf(scene, seenRing, 'below');
  return { transform: pinnedAt([x, y + down * NUMERAL_RADIUS * scale, 0], size * scale) };
}

interface BadgeProps extends SceneProps {
  readonly ring: number;
  readonly sign: Sign;
}

/** Marks a ring that is in the way, or that should move next. */
export function Badge({ scene, ring, sign }: BadgeProps): ReactNode {
  return (
    <Drawn
      scene={scene}
      className={styles.badge}
      data-mark={sign === 'blocking' ? sign : 'pointed'}
      data-ring={ring}
      sketch={(now) => byNumeral(now, ring, 2.25, 1.2)}
    >
      <rect x={-290} y={-290} width={580} height={580} rx={sign === 'blocking' ? 110 : 290} />
      <path className={styles.glyph} d={SIGNS[sign]} />
    </Drawn>
  );
}

/** Marks a ring that is counted to find whose turn it is. */
export function Tick({ scene, ring }: Omit<BadgeProps, 'sign'>): ReactNode {
  return (
    <Drawn
      scene={scene}
      className={styles.tick}
      data-mark="tick"
      data-ring={ring}
      sketch={(now) => byNumeral(now, ring, -1.85, 0.85)}
    >
      <circle r={NUMERAL_RADIUS} />
      <path d="M-135 10-40 110 140-95" />
    </Drawn>
  );
}

function bracketSketch({ camera, bracket }: Scene): Sketch {
  const corners = bracketOf(camera, bracket);
  return { paths: [linePath(corners.map((corner) => project(camera, corner)))] };
}

/** Spans the rings of the goal that the caption names. */
export const Bracket = memo(function Bracket({ scene }: SceneProps): ReactNode {
  return (
    <Drawn scene={scene} data-mark="bracket" paints={[styles.bracket]} sketch={bracketSketch} />
  );
});

interface SpotlightProps extends SceneProps {
  readonly obstacle: Obstacle;
}

/** Circles the place where the tip meets a post, or where a post ends short of the slot. */
export function Spotlight({ scene, obstacle: { post, inSlot } }: SpotlightProps): ReactNode {
  return (
    <Drawn
      scene={scene}
      data-mark="spotlight"
      paints={[styles.spotlight]}
      subject={eachCamera}
      sketch={({ camera }) => ({
        paths: [
          ovalPath(
            project(camera, [holeX(post), inSlot ? 0.05 : OFF_HEIGHT + 0.05, 0]),
            0.42 * UNIT,
          ),
        ],
      })}
    />
  );
}

function tugSketch({ camera, tug }: Scene): Sketch {
  if (!tug) return { paths: ['', ''] };
  const height = ON_HEIGHT + tug.share * (OFF_HEIGHT - ON_HEIGHT);
  const ghost = circleOf({ x: holeX(tug.ring), height, pitch: REST_PITCH, roll: 0 });
  const path = arcPath(projectCircle(camera, ghost), WHOLE_TURN);
  return { paths: tug.share > 0.5 ? ['', path] : [path, ''] };
}

/** Goes down with a finger that pulls a ring, and turns solid once letting go will take it off. */
export const TugGhost = memo(function TugGhost({ scene }: SceneProps): ReactNode {
  return (
    <Drawn
      scene={scene}
      data-mark="tug"
      paints={[styles.tugging, styles.tugged]}
      sketch={tugSketch}
    />
  );
});
