import { describe, expect, test } from 'vitest';
import { moveBetween, undoing } from '../../src/core/move';
import { choreograph } from '../../src/toy/choreography';
import { TIP_HOME } from '../../src/toy/dimensions';
import { circleOf, pointOn, postOf } from '../../src/toy/geometry';
import { keysOf, restingPose } from '../../src/toy/pose';
import { frameOf, project } from '../../src/toy/projection';
import { upTo } from '../referee';
import { findClash } from './clearance';
import { everyMoveOff } from './everyMove';

const posesOf = (rings, move) => keysOf(rings, move).map(({ pose }) => pose);
const rounded = (pose) =>
  JSON.stringify(pose, (_, v) => (typeof v === 'number' ? Math.round(v * 1e6) + 0 : v));

describe('clearance', () => {
  test('no two centre lines come within 0.05 in any move of nine rings, paired or single', () => {
    const moves = everyMoveOff(9);
    expect(moves).toHaveLength(511 + 128);
    const proven = new Set();
    for (const move of moves) expect(findClash(posesOf(9, move), move.ring, proven)).toBeNull();
  });

  const fifthOff = posesOf(7, moveBetween(0b1111000, 0b1101000));
  const changing = (ring, change) => (pose) => ({
    ...pose,
    rings: pose.rings.with(ring - 1, { ...pose.rings[ring - 1], ...change }),
  });

  test.each([
    ['the roll', changing(5, { roll: 0 }), /ring 5 and bar/],
    ['the give', changing(6, fifthOff[0].rings[5]), /ring 5 and (ring|post) 6/],
    ['the slide', (pose) => ({ ...pose, tip: TIP_HOME }), /and bar/],
  ])('fails without %s', (_, spoil, clash) => {
    expect(findClash(fifthOff.map(spoil), 5)).toMatch(clash);
  });
});

test('each move starts and ends in the resting pose, and putting on is taking off reversed', () => {
  for (const off of everyMoveOff(9)) {
    for (const move of [off, undoing(off)]) {
      const { poseAt } = choreograph(9, move);
      expect(rounded(poseAt(0))).toBe(rounded(restingPose(9, move.before)));
      expect(rounded(poseAt(1))).toBe(rounded(restingPose(9, move.after)));
    }
    expect(rounded(choreograph(9, undoing(off)).poseAt(0.375))).toBe(
      rounded(choreograph(9, off).poseAt(0.625)),
    );
  }
});

test('a move goes through the stages of the hand motion, and a pair makes one trip of the bar', () => {
  const stagesOf = (move) =>
    [
      ...new Set(
        upTo(200).map((step) => {
          const { name, ring } = choreograph(3, move).stageAt(step / 200);
          return `${name} ${ring}`;
        }),
      ),
    ].join(', ');
  expect(stagesOf(moveBetween(0b110, 0b010))).toBe(
    'slideBack 3, tip 3, edgewise 3, slot 3, flat 3, slideHome 3',
  );
  expect(stagesOf(moveBetween(0b011, 0b000))).toBe(
    'slideBack 2, tip 2, edgewise 2, slot 2, flat 2, edgewise 1, slot 1, flat 1, slideHome 2',
  );
});

test.each([1, 2, 5, 9])('rings, posts and beads stay in the frame of %i rings', (rings) => {
  const { x, y, width, height } = frameOf(rings, false);
  let margin = Infinity;
  const measure = ([px, py], radius) => {
    margin = Math.min(margin, Math.min(px - x, x + width - px, py - y, y + height - py) - radius);
  };
  // The extremes are at the keys, or near them; the first and last moves hold the end rings'.
  const moves = everyMoveOff(rings).filter(
    (move, at, all) => move.ring > 4 || at < 20 || at > all.length - 20,
  );
  for (const move of moves) {
    const { poseAt } = choreograph(rings, move);
    for (const pose of [...posesOf(rings, move), ...upTo(30).map((step) => poseAt(step / 30))]) {
      pose.rings.forEach((ringPose, index) => {
        const { at, toBead } = postOf(index + 1, ringPose);
        measure(project(at(0)), 18);
        measure(project(at(toBead)), 19);
        for (const step of upTo(24))
          measure(project(pointOn(circleOf(ringPose), (step * Math.PI) / 12)), 8);
      });
    }
  }
  expect(margin).toBeGreaterThanOrEqual(0);
});
