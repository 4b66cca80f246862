import { memo, type ReactNode } from 'react';
import { project, projectCircle } from '../camera/camera';
import { EYE_RADIUS } from '../model/dimensions';
import { eyeOf, postOf } from '../model/geometry';
import { Drawn, type Sketch } from './Drawn';
import { GAP, POST_COATS, WHOLE_TURN, arcPath, linePath } from './paths';
import styles from './Picture.module.css';
import type { PieceProps } from './Ring';
import type { Scene } from './scene';

/** The part of a ring's post that is above the bar, or under it, with the eye if that is there. */
export const Post = memo(function Post({
  scene,
  ring,
  level,
  colouring,
  gapped,
}: PieceProps): ReactNode {
  const coats = gapped ? [GAP, ...POST_COATS] : POST_COATS;

  function sketch({ seenRings, camera }: Scene): Sketch | null {
    const pose = seenRings[ring - 1]?.pose;
    if (!pose) return null;
    const { at, toBar, toPlate } = postOf(ring, pose);
    const holdsEye = pose.height >= 0 === (level === 'above');
    const eye = projectCircle(camera, eyeOf(pose));
    const paths = coats.map(({ shift, overlap }) => {
      const from = level === 'above' ? EYE_RADIUS : Math.max(EYE_RADIUS, toBar);
      const to = level === 'above' ? toBar + overlap : toPlate;
      const ends = [from, to].map((distance) => project(camera, at(distance)));
      return (
        (holdsEye ? arcPath(eye, WHOLE_TURN, shift) : '') + (to > from ? linePath(ends, shift) : '')
      );
    });
    return { paths };
  }

  return (
    <Drawn
      scene={scene}
      className={`${styles.post} ${styles[colouring]}`}
      data-piece={`${level} post ${ring}`}
      data-ring={ring}
      paints={coats.map(({ name }) => styles[name])}
      subject={({ seenRings }) => seenRings[ring - 1]}
      sketch={sketch}
    />
  );
});
