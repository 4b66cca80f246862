import { memo, type ReactNode } from 'react';
import { pointOn, type Vector } from '../model/geometry';
import { Drawn, type SceneProps, type Sketch } from '../picture/Drawn';
import type { Scene } from '../picture/scene';
import type { Finish } from '../picture/Wire';
import styles from './Marks.module.css';
import { NUMERALS } from './numerals';
import { markScale, pinnedAt } from './pin';

/** Which way from its ring a tag stands on the screen, toward the tip and down, and how far. */
const BERTHS = {
  // Enough toward its own eye to be clear of the next post.
  below: [-0.42, 1, 0.68],
  // In an explanation both tags keep clear of the tip and of each other's ring.
  behind: [-1, -0.55, 1.3],
  ahead: [1, -0.8, 0.62],
} as const;
export type Berth = keyof typeof BERTHS;

/** On a phone, in SVG units. */
const RADIUS = 275;

function tagSketch(scene: Scene, ring: number, berth: Berth): Sketch | null {
  const ellipse = scene.hoops[ring - 1]?.ellipse;
  if (!ellipse) return null;
  const [tipward] = scene.camera.right;
  const [dx, dy] = [BERTHS[berth][0] * tipward, BERTHS[berth][1]];
  const outward = ([x, y]: Vector): number => x * dx + y * dy;
  const [x, y] = pointOn(ellipse, Math.atan2(outward(ellipse.sine), outward(ellipse.cosine)));
  // Seen end on the rings are in a heap, and the tags shrink away rather than cover one another.
  const size = Math.min(1, Math.abs(tipward) / 0.55 / markScale(scene));
  const gap = BERTHS[berth][2] * RADIUS * size * markScale(scene);
  return { transform: pinnedAt(scene, [x + dx * gap, y + dy * gap, 0], size) };
}

interface TagProps extends SceneProps {
  readonly ring: number;
  readonly finish: Finish;
  readonly berth: Berth;
}

/** A ring's number, on its own wire. It is solid for on and hollow for off, as ● and ○ are. */
export const Tag = memo(function Tag({ scene, ring, finish, berth }: TagProps): ReactNode {
  return (
    <Drawn
      scene={scene}
      className={`${styles.sized} ${styles.tag} ${styles[finish]}`}
      data-ring={ring}
      data-tag={ring}
      subject={(now) => (now.nearness === 0 ? now.hoops[ring - 1] : now)}
      sketch={(now) => tagSketch(now, ring, berth)}
    >
      <circle r="0.61em" />
      <path d={NUMERALS[ring - 1]} />
    </Drawn>
  );
});
