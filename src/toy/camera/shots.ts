import type { Stage, StageName } from '../../core/stages';
import type { View } from '../../core/views';
import type { Focus } from '../focus';
import { holeX } from '../model/dimensions';
import { obstacleOf } from '../model/obstacle';
import type { Bearing } from './camera';

export const BEARINGS: Record<View, Bearing> = {
  side: { yaw: 22, elevation: 27 },
  above: { yaw: 0, elevation: 72 },
  tip: { yaw: 60, elevation: 20 },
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
  slideBack: [14, 32, -0.1],
  tip: [14, 26, 0.65],
  slideUnder: [14, 26, 0.8],
  edgewise: [14, 46, 0.85],
  slot: [10, 52, 0.3],
  flat: [14, 32, -0.4],
  slideHome: [14, 32, -0.4],
};
const LESSON_SPAN = 3.35;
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
      const x = holeX(stage?.ring ?? ring) + 1.05;
      return { x, y, span: LESSON_SPAN, bearing: { yaw, elevation } };
    }
    case 'obstacle': {
      const x = holeX(obstacleOf(focus.refusal).post) - 0.2;
      return { x, y: -0.25, span: LESSON_SPAN, bearing: { yaw: 8, elevation: 30 } };
    }
  }
}
