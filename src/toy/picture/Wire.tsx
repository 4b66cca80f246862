import { memo, type ReactNode } from 'react';
import { UNIT, project, projectCircle, type Camera } from '../camera/camera';
import { BEAD_RADIUS, EYE_RADIUS } from '../model/dimensions';
import { beadOf, eyeOf, postOf, type Level, type Side } from '../model/geometry';
import { Drawn, type SceneProps } from './Drawn';
import { COATS, POST_COATS, WHOLE_TURN, arcPath, linePath, ovalPath } from './paths';
import styles from './Picture.module.css';
import type { Hoop } from './scene';

export type Finish = 'on' | 'off' | 'marked' | 'faded';

/** The pieces of a ring and its post. The tail is the post's end, under the plate. */
export const WIRE_STRETCHES = [
  'tail',
  'under back',
  'under post',
  'under front',
  'above back',
  'above post',
  'above front',
] as const;
type Stretch = (typeof WIRE_STRETCHES)[number];

function arcPaths({ ellipse, arcs }: Hoop, level: Level, side: Side): string[] {
  return COATS.map(({ overlap, shift }) =>
    arcs[level][side]
      .map(([from, to]) => arcPath(ellipse, [from - overlap, to + overlap], shift))
      .join(''),
  );
}

function postPaths({ ring, pose }: Hoop, camera: Camera, level: Level): string[] {
  const { at, toBar, toPlate } = postOf(ring, pose);
  const holdsEye = pose.height >= 0 === (level === 'above');
  const eye = projectCircle(camera, eyeOf(pose));
  return POST_COATS.map(({ shift, overlap }) => {
    const [from, to] =
      level === 'above' ? [EYE_RADIUS, toBar + overlap] : [Math.max(EYE_RADIUS, toBar), toPlate];
    const ends = [from, to].map((distance) => project(camera, at(distance)));
    return (
      (holdsEye ? arcPath(eye, WHOLE_TURN, shift) : '') + (to > from ? linePath(ends, shift) : '')
    );
  });
}

function tailPaths({ ring, pose }: Hoop, camera: Camera): string[] {
  const { at, toPlate } = postOf(ring, pose);
  const bead = project(camera, beadOf(ring, pose));
  return [
    ...POST_COATS.map(({ shift }) => linePath([project(camera, at(toPlate)), bead], shift)),
    ovalPath(bead, BEAD_RADIUS * UNIT),
  ];
}

const PATHS: Record<Stretch, (hoop: Hoop, camera: Camera) => string[]> = {
  'under back': (hoop) => arcPaths(hoop, 'under', 'back'),
  'under front': (hoop) => arcPaths(hoop, 'under', 'front'),
  'above back': (hoop) => arcPaths(hoop, 'above', 'back'),
  'above front': (hoop) => arcPaths(hoop, 'above', 'front'),
  'under post': (hoop, camera) => postPaths(hoop, camera, 'under'),
  'above post': (hoop, camera) => postPaths(hoop, camera, 'above'),
  tail: tailPaths,
};

interface WireProps extends SceneProps {
  readonly ring: number;
  readonly stretch: Stretch;
  readonly finish: Finish;
}

/** One piece of a ring or a post, in all its coats. */
export const Wire = memo(function Wire({ scene, ring, stretch, finish }: WireProps): ReactNode {
  const isHoop = !/post|tail/.test(stretch);
  const coats = (isHoop ? COATS : POST_COATS).map(({ name }) => styles[name]);
  return (
    <Drawn
      scene={scene}
      className={`${isHoop ? styles.hoop : styles.post} ${styles[finish]}`}
      data-piece={`${stretch} ${ring}`}
      data-ring={ring}
      data-hoop={isHoop ? ring : undefined}
      paints={stretch === 'tail' ? [...coats, styles.bead] : coats}
      subject={({ hoops }) => hoops[ring - 1]}
      sketch={({ hoops, camera }) => {
        const hoop = hoops[ring - 1];
        return hoop ? { paths: PATHS[stretch](hoop, camera) } : null;
      }}
    />
  );
});
