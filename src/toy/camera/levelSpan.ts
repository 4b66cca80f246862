import { BEARINGS } from '../focus';
import { spanOf } from '../model/dimensions';
import { cameraOf, project } from './camera';
import { wholeFrame } from './framing';

/** A stretch across the picture, in shares of its width from the middle. */
export interface LevelSpan {
  readonly from: number;
  readonly to: number;
  /** The picture's width over its height. */
  readonly aspect: number;
}

/** Where rings 1 to `highest` stand in the level view of a toy, so that something can be lined up with them. */
export function levelSpanOf(rings: number, highest: number): LevelSpan {
  const camera = cameraOf(BEARINGS.wide.side, false);
  const frame = wholeFrame(camera, rings);
  const across = (x: number): number => (project(camera, [x, 0, 0])[0] - frame.x) / frame.width;
  const [from, to] = spanOf(highest);
  return { from: across(from), to: across(to), aspect: frame.width / frame.height };
}
