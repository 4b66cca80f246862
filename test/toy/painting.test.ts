import { expect, test } from 'vitest';
import { choreograph } from '../../src/toy/choreography';
import { PLATE_Y, SLOT_HALF_WIDTH } from '../../src/toy/dimensions';
import { arcsOf, circleOf, pointOn, postOf } from '../../src/toy/geometry';
import { LAYERS } from '../../src/toy/paths';
import { project } from '../../src/toy/projection';
import { upTo } from '../referee';
import { everyMoveOff } from './everyMove';

const sample = (count, at) => [0, ...upTo(count)].map((step) => at(step / count));

function barLine(tip) {
  const bend = sample(16, (share) => [
    tip - SLOT_HALF_WIDTH + SLOT_HALF_WIDTH * Math.sin(share * Math.PI),
    0,
    -SLOT_HALF_WIDTH * Math.cos(share * Math.PI),
  ]);
  return [[-30, 0, -SLOT_HALF_WIDTH], ...bend, [-30, 0, SLOT_HALF_WIDTH]];
}

/** The centre lines of one layer's pieces, the highest ring first. */
function linesOf({ level, part }, pose) {
  return upTo(pose.rings.length)
    .toReversed()
    .flatMap((ring) => {
      const ringPose = pose.rings[ring - 1];
      if (part === 'post') {
        const { at, toBar, toPlate } = postOf(ring, ringPose);
        const [from, to] = level === 'above' ? [0, toBar] : [Math.max(0, toBar), toPlate];
        return to > from ? [{ ring, points: [at(from), at(to)] }] : [];
      }
      const circle = circleOf(ringPose);
      return arcsOf(circle, level, part).map(([from, to]) => ({
        ring,
        points: sample(24, (share) => pointOn(circle, from + (to - from) * share)),
      }));
    });
}

function paintingOrder(layers, pose) {
  const level = (name) =>
    layers.filter((layer) => layer.level === name).flatMap((layer) => linesOf(layer, pose));
  return [...level('under'), { ring: 0, points: barLine(pose.tip) }, ...level('above')].map(
    (line) => ({ ...line, flat: line.points.map(project) }),
  );
}

/** At each crossing on screen, how much nearer to the viewer the later line is. */
function* depthsAtCrossings(early, late) {
  for (let i = 1; i < early.flat.length; i++) {
    for (let j = 1; j < late.flat.length; j++) {
      const [a, b, c, d] = [early.flat[i - 1], early.flat[i], late.flat[j - 1], late.flat[j]];
      const cross = (b[0] - a[0]) * (d[1] - c[1]) - (b[1] - a[1]) * (d[0] - c[0]);
      const s = ((c[0] - a[0]) * (d[1] - c[1]) - (c[1] - a[1]) * (d[0] - c[0])) / cross;
      const t = ((c[0] - a[0]) * (b[1] - a[1]) - (c[1] - a[1]) * (b[0] - a[0])) / cross;
      if (!(s >= 0 && s < 1 && t >= 0 && t < 1)) continue;
      const z = ({ points }, at, share) => points[at - 1][2] * (1 - share) + points[at][2] * share;
      yield z(late, j, t) - z(early, i, s);
    }
  }
}

function audit(layers, moves) {
  const depths = [];
  for (const move of moves) {
    for (const pose of sample(24, choreograph(5, move).poseAt)) {
      const lines = paintingOrder(layers, pose);
      lines.forEach((early, index) => {
        for (const late of lines.slice(index + 1)) {
          const near = !early.ring || !late.ring || Math.abs(early.ring - late.ring) <= 2;
          if (early.ring !== late.ring && near) depths.push(...depthsAtCrossings(early, late));
        }
      });
    }
  }
  return { crossings: depths.length, wrong: depths.filter((depth) => depth < 0).length };
}

test('at every crossing, the nearer wire is painted later', () => {
  const { crossings, wrong } = audit(LAYERS, everyMoveOff(5));
  expect(crossings).toBeGreaterThan(20_000);
  expect(wrong).toBe(0);
});

test('the audit notices a wrong order', () => {
  expect(audit(LAYERS.toReversed(), everyMoveOff(5).slice(0, 1)).wrong).toBeGreaterThan(0);
});

test('the pieces of a ring make the whole ring, and no ring dips into the plate', () => {
  for (const move of everyMoveOff(4)) {
    for (const ringPose of sample(20, choreograph(4, move).poseAt).flatMap(({ rings }) => rings)) {
      const circle = circleOf(ringPose);
      const arcs = LAYERS.filter(({ part }) => part !== 'post').flatMap(({ level, part }) =>
        arcsOf(circle, level, part),
      );
      expect(arcs.reduce((sum, [from, to]) => sum + to - from, 0)).toBeCloseTo(2 * Math.PI);
      expect(circle.centre[1] - Math.hypot(circle.cosine[1], circle.sine[1])).toBeGreaterThan(
        PLATE_Y,
      );
    }
  }
});
