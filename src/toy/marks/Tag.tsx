import { memo, type ReactNode } from 'react';
import { pointOn, type Vector } from '../model/geometry';
import { Drawn, type SceneProps } from '../picture/Drawn';
import type { Hoop } from '../picture/scene';
import type { Finish } from '../picture/Wire';
import styles from './Marks.module.css';
import { markScale, pinnedAt } from './pin';

/** A tag is threaded on its own ring, and slides to the lowest point that the viewer sees. */
function lowestPoint({ ellipse }: Hoop): Vector {
  return pointOn(ellipse, Math.atan2(ellipse.sine[1], ellipse.cosine[1]));
}

interface TagProps extends SceneProps {
  readonly ring: number;
  readonly finish: Finish;
  /** In a lesson the tag stands over the eye, clear of whatever the ring passes. */
  readonly aloft: boolean;
}

/** A ring's number. It is solid for a ring that is on and hollow for one that is off, as ● and ○ are. */
export const Tag = memo(function Tag({ scene, ring, finish, aloft }: TagProps): ReactNode {
  return (
    <Drawn
      scene={scene}
      className={`${styles.tag} ${styles[finish]}`}
      data-ring={ring}
      data-tag={ring}
      sketch={(now) => {
        const hoop = now.hoops[ring - 1];
        if (!hoop) return null;
        const [x, y] = pointOn(hoop.ellipse, 0);
        const gap = 100 + 200 * markScale(now);
        return { transform: pinnedAt(now, aloft ? [x - gap, y - gap, 0] : lowestPoint(hoop)) };
      }}
    >
      <g className={styles.sized}>
        <circle r={290} />
        <text y={160} {...UNTRANSLATED}>
          {String(ring)}
        </text>
      </g>
    </Drawn>
  );
});

// React's types know this attribute only on HTML elements.
const UNTRANSLATED = { translate: 'no' };
