import { memo, type ReactNode } from 'react';
import type { Level, Side } from '../model/geometry';
import { Drawn, type SceneProps, type Sketch } from './Drawn';
import { COATS, FAR_COATS, GAP, arcPath } from './paths';
import styles from './Picture.module.css';
import type { Scene } from './scene';

export type Colouring = 'on' | 'off' | 'marked' | 'markedOff' | 'faded';

export interface PieceProps extends SceneProps {
  readonly ring: number;
  readonly level: Level;
  readonly colouring: Colouring;
  /** It is parted by a narrow gap from any wire that it crosses. */
  readonly gapped: boolean;
}

interface RingProps extends PieceProps {
  readonly side: Side;
  readonly isFar: boolean;
  /** Not the page's own toy. */
  readonly still: boolean;
}

/** A turn by hand redraws every ring in every frame, so they go without these until it ends. */
const HIGHLIGHTS = new Set(['dusk', 'bounce', 'glint']);

/**
 * A ring, drawn in four pieces so that the bar can run through it: above and under the bar, and in
 * front of it and behind. This is one piece. It follows the scene without rendering again.
 */
export const Ring = memo(function Ring(props: RingProps): ReactNode {
  const { scene, ring, level, side, colouring, still, gapped, isFar } = props;
  const coats = [...(gapped ? [GAP] : []), ...(isFar ? FAR_COATS : COATS)];

  function sketch({ seenRings, turningByHand }: Scene): Sketch | null {
    const seenRing = seenRings[ring - 1];
    if (!seenRing) return null;
    const paths = coats.map(({ name, shift, overlap }) => {
      if (turningByHand && HIGHLIGHTS.has(name)) return '';
      const arcs = seenRing.arcs[level][side];
      return arcs
        .map(([from, to]) => arcPath(seenRing.ellipse, [from - overlap, to + overlap], shift))
        .join('');
    });
    return { paths };
  }

  return (
    <Drawn
      scene={scene}
      className={`${styles.ring} ${styles[colouring]}`}
      data-piece={`${level} ${side} ${ring}`}
      data-ring={ring}
      data-hoop={still ? undefined : ring}
      paints={coats.map(({ name }) => styles[name])}
      // The subject differs during a turn by hand, so the highlights return when it ends.
      subject={({ seenRings, turningByHand }) =>
        turningByHand ? seenRings[ring - 1]?.ellipse : seenRings[ring - 1]
      }
      sketch={sketch}
    />
  );
});
