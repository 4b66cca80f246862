import { memo, type ReactNode } from 'react';
import { project, projectCircle, type Camera } from '../camera/camera';
import { EYE_RADIUS } from '../model/dimensions';
import { eyeOf, postOf, type Arc, type Circle, type Level, type Side } from '../model/geometry';
import { Drawn, type SceneProps } from './Drawn';
import {
  COATS,
  FAR_COATS,
  GAP,
  POST_COATS,
  WHOLE_TURN,
  arcPath,
  linePath,
  type Coat,
} from './paths';
import styles from './Picture.module.css';
import type { Hoop } from './scene';

export type Finish = 'on' | 'off' | 'marked' | 'markedOff' | 'faded';

function arcPaths(ellipse: Circle, arcs: readonly Arc[], { shift, overlap }: Coat): string {
  return arcs.map(([from, to]) => arcPath(ellipse, [from - overlap, to + overlap], shift)).join('');
}

function postPaths(
  { ring, pose }: Hoop,
  camera: Camera,
  level: Level,
  coats: readonly Coat[],
): string[] {
  const { at, toBar, toPlate } = postOf(ring, pose);
  const holdsEye = pose.height >= 0 === (level === 'above');
  const eye = projectCircle(camera, eyeOf(pose));
  return coats.map(({ shift, overlap }) => {
    const [from, to] =
      level === 'above' ? [EYE_RADIUS, toBar + overlap] : [Math.max(EYE_RADIUS, toBar), toPlate];
    const ends = [from, to].map((distance) => project(camera, at(distance)));
    return (
      (holdsEye ? arcPath(eye, WHOLE_TURN, shift) : '') + (to > from ? linePath(ends, shift) : '')
    );
  });
}

const HIGHLIGHTS = new Set(['dusk', 'bounce', 'glint']);

interface WireProps extends SceneProps {
  readonly ring: number;
  readonly level: Level;
  readonly part: Side | 'post';
  readonly finish: Finish;
  readonly still: boolean;
  readonly gapped: boolean;
  readonly isFar: boolean;
}

/** One piece of a ring or a post, in all its coats. */
export const Wire = memo(function Wire(props: WireProps): ReactNode {
  const { scene, ring, level, part, finish, still, gapped, isFar } = props;
  const isPost = part === 'post';
  const coats = [...(gapped ? [GAP] : []), ...(isPost ? POST_COATS : isFar ? FAR_COATS : COATS)];
  return (
    <Drawn
      scene={scene}
      className={`${isPost ? styles.post : styles.hoop} ${styles[finish]}`}
      data-piece={`${level} ${part} ${ring}`}
      data-ring={ring}
      data-hoop={isPost || still ? undefined : ring}
      paints={coats.map(({ name }) => styles[name])}

      // A turn redraws every wire in every frame, so they go without highlights until it ends.
      subject={({ hoops, held }) => (held ? hoops[ring - 1]?.ellipse : hoops[ring - 1])}
      sketch={(now) => {
        const hoop = now.hoops[ring - 1];
        if (!hoop) return null;
        if (isPost) return { paths: postPaths(hoop, now.camera, level, coats) };
        const isLeftOut = ({ name }: Coat): boolean => now.held === true && HIGHLIGHTS.has(name);
        const arcs = hoop.arcs[level][part];
        return {
          paths: coats.map((it) => (isLeftOut(it) ? '' : arcPaths(hoop.ellipse, arcs, it))),
        };
      }}
    />
  );
});
