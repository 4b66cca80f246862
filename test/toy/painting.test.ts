import { expect, test } from 'vitest';
import { moveBetween } from '../../src/core/move';
import { HIGHEST_ELEVATION, LOWEST_ELEVATION, cameraOf } from '../../src/toy/camera/camera';
import { choreograph } from '../../src/toy/choreography';
import { BEARINGS, EXPLAINING } from '../../src/toy/focus';
import { PLATE_Y } from '../../src/toy/model/dimensions';
import { arcsOf, circleOf } from '../../src/toy/model/geometry';
import { paintingOrder } from '../../src/toy/picture/order';
import { seenRingsOf } from '../../src/toy/picture/scene';
import { audit, sample } from './crossings';
import { everyMoveOff } from './everyMove';

const RINGS = 5;
/** What lies beyond ring n + 1 only hangs, so it is enough to vary that ring. */
const distinctMoves = everyMoveOff(RINGS).filter(
  ({ before, ring }) => before >> (ring + 1) === 0b11111 >> (ring + 1),
);

const grid = [LOWEST_ELEVATION, 20, 33, 46, 59, 72, HIGHEST_ELEVATION].flatMap((elevation, row) =>
  // Each row is staggered, so that the grid holds many yaws.
  sample(17, (share) => ({ yaw: 340 * share + 3 * row, elevation, level: row % 2 })),
);

function auditAll(orderOf, moves, bearings, steps) {
  const total = { crossings: 0, wrong: new Array<string>() };
  for (const move of moves) {
    const { poseAt } = choreograph(RINGS, move);
    bearings.forEach((bearing, index) => {
      const camera = cameraOf(bearing, index % 2 === 1);
      // Each camera sees other moments of the move.
      for (const progress of sample(
        steps - 1,
        (share) => (share * (steps - 1) + ((index * 0.618) % 1)) / steps,
      )) {
        const pose = poseAt(progress);
        const { crossings, wrong } = audit(
          orderOf(camera, seenRingsOf(pose, camera)),
          pose,
          camera,
        );
        total.crossings += crossings;
        total.wrong.push(
          ...wrong.map(
            (fault) =>
              `${fault} at ${progress} of ${move.before}-${move.after} from ${JSON.stringify(bearing)}`,
          ),
        );
      }
    });
  }
  return total;
}

test('from every side and in every move, the nearer wire is painted later at each crossing', () => {
  expect(distinctMoves).toHaveLength(11);
  const { crossings, wrong } = auditAll(
    paintingOrder,
    distinctMoves,
    [...grid, ...Object.values(BEARINGS).flatMap(Object.values), EXPLAINING],
    12,
  );
  expect(crossings).toBeGreaterThan(500_000);
  expect(wrong).toEqual([]);
});

const fourthOff = [moveBetween(0b11100, 0b10100)];

test('the audit notices a reversed order', () => {
  const reversed = (camera, seenRings) => paintingOrder(camera, seenRings).toReversed();
  expect(auditAll(reversed, fourthOff, [BEARINGS.wide.side], 2).wrong).not.toEqual([]);
});

test('the audit notices an order that takes no account of how the rings have moved', () => {
  const resting = choreograph(RINGS, fourthOff[0]).poseAt(0);
  const fixed = (camera) => paintingOrder(camera, seenRingsOf(resting, camera));
  expect(auditAll(fixed, fourthOff, grid, 6).wrong).not.toEqual([]);
});

test('the pieces of a ring make the whole ring, and no ring dips into the plate', () => {
  for (const move of distinctMoves) {
    for (const pose of sample(40, choreograph(RINGS, move).poseAt).flatMap(({ rings }) => rings)) {
      const circle = circleOf(pose);
      const arcs = ['under', 'above'].flatMap((level) =>
        ['back', 'front'].flatMap((side) => arcsOf(circle, level, side)),
      );
      expect(arcs.reduce((sum, [from, to]) => sum + to - from, 0)).toBeCloseTo(2 * Math.PI);
      expect(circle.centre[1] - Math.hypot(circle.cosine[1], circle.sine[1])).toBeGreaterThan(
        PLATE_Y + 0.09,
      );
    }
  }
});
