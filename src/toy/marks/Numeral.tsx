import { clamp } from 'framer-motion';
import { memo, type ReactNode } from 'react';
import { pointOn, type Vector } from '../model/geometry';
import { Drawn, type SceneProps } from '../picture/Drawn';
import type { Colouring } from '../picture/Ring';
import { pinnedAt, type Scene, type SeenRing } from '../picture/scene';
import styles from './Marks.module.css';

/**
 * The digits 1 to 9 as single strokes, 100 high about the origin. Text would be laid out again in
 * every frame of a turn or a zoom, and would differ from font to font.
 */
const NUMERALS: readonly string[] = [
  'M-22-30 6-50V50',
  'M-29-25C-27-58 30-60 29-22C28 2-12 22-30 50H32',
  'M-27-31C-17-59 28-56 27-25C26-8 10-3-4-3C14-3 31 4 31 23C30 58-21 60-31 29',
  'M16 50V-50L-38 24H36',
  'M26-50H-20L-26-2C0-22 31-10 31 18C30 58-20 60-30 31',
  'M24-41C0-61-31-46-31 8C-31 64 31 62 31 18C31-22-27-22-31 12',
  'M-30-49H32L-10 51',
  'M0-4C-36-4-36-50 0-50S36-4 0-4C-42-4-42 50 0 50S42-4 0-4',
  'M-24 41C0 61 31 46 31-8C31-64-31-62-31-18C-31 22 27 22 31-12',
];

/** At full size, in SVG units. */
export const NUMERAL_RADIUS = 300;

/** Where a numeral stands by its ring. The last two keep off an explanation's crossings. */
export type Placement = 'below' | 'above' | 'byEye' | 'byFreeSide';

/** The middle of a ring's numeral on the screen, and the scale at which it is drawn. */
export function numeralOf(
  scene: Scene,
  { ellipse, pose }: SeenRing,
  placement: Placement,
): [centre: Vector, scale: number] {
  const [tipward] = scene.camera.right;
  // Seen end on the rings are in a heap, and the numerals shrink away rather than cover one another.
  const scale = Math.min(scene.markScale, Math.abs(tipward) / 0.66);
  const awayFromBar = clamp(-1, 1, -4 * (pose.height + 0.1));
  const [along, down, gap] = {
    // Enough toward its own eye to be clear of the next post.
    below: [-0.62, 1, 0.5] as const,
    above: [-0.25, -1, 1.35] as const,
    byEye: [-1, 0.9 * awayFromBar, 1.55] as const,
    byFreeSide: [1, 0.6, 0.7] as const,
  }[placement];
  const dx = along * tipward;
  const dy = down;
  const outward = ([x, y]: Vector): number => x * dx + y * dy;
  const outermost = Math.atan2(outward(ellipse.sine), outward(ellipse.cosine));
  const [x, y] = pointOn(ellipse, placement === 'byEye' ? 0 : outermost);
  const reach = gap * NUMERAL_RADIUS * scale;
  return [[x + dx * reach, y + dy * reach, 0], scale];
}

/** A small arrowhead on the side to which the ring can go. */
const WAYS = { off: 'M-44 125H44L0 175z', on: 'M-44-125H44L0-175z' };

interface NumeralProps extends SceneProps {
  readonly ring: number;
  readonly colouring: Colouring;
  readonly placement?: Placement;
  readonly canGo?: keyof typeof WAYS;
}

/** A ring's number, on its own wire. It is solid for on and hollow for off, as ● and ○ are. */
export const Numeral = memo(function Numeral(props: NumeralProps): ReactNode {
  const { scene, ring, colouring, placement = 'below', canGo } = props;
  return (
    <Drawn
      scene={scene}
      className={`${styles.numeral} ${styles[colouring]}`}
      data-ring={ring}
      data-tag={ring}
      sketch={(now) => {
        const seenRing = now.numbered[ring - 1];
        return seenRing ? { transform: pinnedAt(...numeralOf(now, seenRing, placement)) } : null;
      }}
    >
      <circle r={NUMERAL_RADIUS} />
      <path d={NUMERALS[ring - 1]} />
      {canGo && <path className={styles.way} data-mark="way" data-ring={ring} d={WAYS[canGo]} />}
    </Drawn>
  );
});
