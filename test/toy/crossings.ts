// Finds where centre lines cross on the screen, more finely than the toy does and without its help.

import { project } from '../../src/toy/camera/camera';
import { SLOT_HALF_WIDTH } from '../../src/toy/model/dimensions';
import { arcsOf, circleOf, pointOn, postOf } from '../../src/toy/model/geometry';

export const sample = (count, at) =>
  Array.from({ length: count + 1 }, (_, step) => at(step / count));

function barLine(tip) {
  const bend = sample(16, (share) => [
    tip - SLOT_HALF_WIDTH + SLOT_HALF_WIDTH * Math.sin(share * Math.PI),
    0,
    -SLOT_HALF_WIDTH * Math.cos(share * Math.PI),
  ]);
  return [[-30, 0, -SLOT_HALF_WIDTH], ...bend, [-30, 0, SLOT_HALF_WIDTH]];
}

/** The centre lines of the piece with this name. */
function linesOf(piece, pose) {
  if (piece === 'handle') return [];
  if (piece === 'bar') return [barLine(pose.tip)];
  const [level, part, ring] = piece.split(' ');
  if (part === 'post') {
    const { at, toBar, toPlate } = postOf(Number(ring), pose.rings[ring - 1]);
    const [from, to] = level === 'above' ? [0, toBar] : [Math.max(0, toBar), toPlate];
    return to > from ? [[at(from), at(to)]] : [];
  }
  const circle = circleOf(pose.rings[ring - 1]);
  return arcsOf(circle, level, part).map(([from, to]) =>
    sample(Math.ceil((to - from) * 8), (share) => pointOn(circle, from + (to - from) * share)),
  );
}

function boxOf(points) {
  const box = [Infinity, -Infinity, Infinity, -Infinity];
  for (const point of points) {
    box[0] = Math.min(box[0], point[0]);
    box[1] = Math.max(box[1], point[0]);
    box[2] = Math.min(box[2], point[1]);
    box[3] = Math.max(box[3], point[1]);
  }
  return box;
}

const apart = (a, b) => a[0] > b[1] || b[0] > a[1] || a[2] > b[3] || b[2] > a[3];

function eachCrossing(early, late, onCrossing) {
  for (let i = 1; i < early.length; i++) {
    const a = early[i - 1];
    const b = early[i];
    for (let j = 1; j < late.length; j++) {
      const c = late[j - 1];
      const d = late[j];
      const cross = (b[0] - a[0]) * (d[1] - c[1]) - (b[1] - a[1]) * (d[0] - c[0]);
      const s = ((c[0] - a[0]) * (d[1] - c[1]) - (c[1] - a[1]) * (d[0] - c[0])) / cross;
      if (!(s >= 0 && s < 1)) continue;
      const t = ((c[0] - a[0]) * (b[1] - a[1]) - (c[1] - a[1]) * (b[0] - a[0])) / cross;
      if (t >= 0 && t < 1) onCrossing(c[2] + (d[2] - c[2]) * t > a[2] + (b[2] - a[2]) * s);
    }
  }
}

/** Counts the crossings of pieces painted in this order, and names those with the farther on top. */
export function audit(order, pose, camera) {
  const lines = order.flatMap((piece) =>
    linesOf(piece, pose).map((line) => {
      const points = line.map((point) => project(camera, point));
      return { piece, owner: piece.split(' ')[2], points, box: boxOf(points) };
    }),
  );
  const result = { crossings: 0, wrong: new Array<string>() };
  lines.forEach((early, index) => {
    for (const late of lines.slice(index + 1)) {
      if (early.owner === late.owner || apart(early.box, late.box)) continue;
      eachCrossing(early.points, late.points, (laterIsNearer) => {
        result.crossings++;
        if (!laterIsNearer) result.wrong.push(`${late.piece} over ${early.piece}`);
      });
    }
  });
  return result;
}
