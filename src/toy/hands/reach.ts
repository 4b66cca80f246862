import { UNIT, project } from '../camera/camera';
import { postOf, type Vector } from '../model/geometry';
import { WHOLE_TURN } from '../picture/paths';
import { chainOf, type Hoop, type Scene } from '../picture/scene';

/** How far from a wire a press still counts, in SVG units. */
const REACH = 0.3 * UNIT;

function toChain([x, y]: Vector, chain: readonly Vector[]): number {
  const distances = chain.map(([x0, y0], index) => {
    const [x1, y1] = chain[index + 1] ?? [x0, y0];
    const [dx, dy] = [x1 - x0, y1 - y0];
    const along = Math.min(
      Math.max(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy || 1), 0),
      1,
    );
    return Math.hypot(x - x0 - along * dx, y - y0 - along * dy);
  });
  return Math.min(...distances);
}

/** 0 at the middle of a hoop and 1 on its wire. */
function outFromMiddle([x, y]: Vector, { ellipse: { centre, cosine, sine } }: Hoop): number {
  const [dx, dy] = [x - centre[0], y - centre[1]];
  const area = Math.abs(cosine[0] * sine[1] - cosine[1] * sine[0]);
  return Math.hypot(dx * sine[1] - dy * sine[0], dx * cosine[1] - dy * cosine[0]) / area;
}

/** The ring that a point on the screen means: one that it is inside, or whose wire or post is near. */
export function ringNear({ camera, hoops }: Scene, point: Vector): number | null {
  let [nearest, least]: [number | null, number] = [null, 1 + REACH / UNIT];
  for (const hoop of hoops) {
    const { at, toPlate } = postOf(hoop.ring, hoop.pose);
    const post = [0, toPlate + 1].map((distance) => project(camera, at(distance)));
    const toWire = Math.min(
      toChain(point, post),
      toChain(point, chainOf(hoop.ellipse, WHOLE_TURN)),
    );
    const out = outFromMiddle(point, hoop);
    const remoteness = out < 1 ? out : 1 + toWire / UNIT;
    if (remoteness < least) [nearest, least] = [hoop.ring, remoteness];
  }
  return nearest;
}
