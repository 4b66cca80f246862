import type { ReactNode } from 'react';
import { UNIT, project } from '../camera/camera';
import { OFF_HEIGHT, holeX } from '../model/dimensions';
import type { Obstacle } from '../model/obstacle';
import { Drawn, eachCamera, type SceneProps } from '../picture/Drawn';
import { ovalPath } from '../picture/paths';
import styles from './Marks.module.css';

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
