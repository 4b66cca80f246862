import type { Stage, StageName } from '../../core/stages';
import type { View } from '../../core/views';
import type { Focus } from '../focus';
import { holeX } from '../model/dimensions';
import { obstacleOf } from '../model/obstacle';
import type { Bearing } from './camera';

export const BEARINGS: Record<View, Bearing> = {
  side: { yaw: 20, elevation: 34 },
  above: { yaw: 0, elevation: 76 },
  tip: { yaw: 55, elevation: 17 },
};

/** A close look: the point that it centres on, how much height it shows, and perhaps its side. */
export interface Shot {
  readonly x: number;
  readonly y: number;
  readonly span: number;
  readonly bearing?: Bearing;
}

/** A low side shows "over the tip", and a high one "through the slot". */
const STAGE_SHOTS: Record<StageName, readonly [yaw: number, elevation: number, y: number]> = {
  slideBack: [10, 48, -0.1],
  tip: [10, 30, 0.6],
  slideUnder: [10, 30, 0.7],
  edgewise: [8, 44, 0.9],
  slot: [4, 58, 0.3],
  flat: [10, 26, -0.45],
  slideHome: [10, 26, -0.45],
};
const EXPLAINING_SPAN = 3.35;
/** Holds a ring and the one that it circles through a whole move. */
const FOLLOWING_SPAN = 4.4;

/** Null for the whole toy. */
export function shotOf(focus: Focus, stage: Stage | undefined): Shot | null {
  switch (focus.is) {
    case 'whole':
      return null;
    case 'ring':
      return { x: holeX(focus.ring) + 0.9, y: 0.2, span: FOLLOWING_SPAN };
    case 'explain': {
      const { direction, ring } = focus.move;
      const name = stage?.name ?? (direction === 'off' ? 'slideBack' : 'slideHome');
      const [yaw, elevation, y] = STAGE_SHOTS[name];
      // While ring 1 of a pair is handled, ring 2 stays in view.
      const x = holeX((ring + (stage?.ring ?? ring)) / 2) + 1.05;
      return { x, y, span: EXPLAINING_SPAN, bearing: { yaw, elevation } };
    }
    case 'obstacle': {
      const { post, inSlot } = obstacleOf(focus.refusal);
      const bearing = inSlot ? { yaw: 34, elevation: 24 } : { yaw: 20, elevation: 18 };
      return { x: holeX(post) - 0.2, y: -0.4, span: 3.5, bearing };
    }
  }
}
