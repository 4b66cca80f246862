import { expect, test } from 'vitest';
import { moveBetween, undoing } from '../../src/core/move';
import { UNIT, cameraOf, project, projectCircle } from '../../src/toy/camera/camera';
import { closeFrame, wholeFrame } from '../../src/toy/camera/framing';
import { BEARINGS, shotOf } from '../../src/toy/camera/shots';
import { choreograph } from '../../src/toy/choreography';
import { BEAD_RADIUS, EYE_RADIUS, HANDLE_LENGTH, handleX } from '../../src/toy/model/dimensions';
import { beadOf, circleOf, pointOn } from '../../src/toy/model/geometry';
import { sample } from './crossings';
import { everyMoveOff } from './everyMove';

const WIRE_RADIUS = 0.064;
const everySide = [8, 30, 60, 85].flatMap((elevation) =>
  sample(11, (share) => ({ yaw: 330 * share, elevation })),
);
const hoopPoints = (pose) => sample(16, (share) => pointOn(circleOf(pose), 2 * Math.PI * share));
const pixelsPerUnit = (frame, width, height) =>
  UNIT * Math.min(width / frame.width, height / frame.height);

/** How far inside the frame the outermost of these balls is, in the toy's units. */
function marginOf(frame, camera, balls) {
  return balls.reduce((least, [point, radius]) => {
    const [x, y] = project(camera, point);
    const inside = Math.min(
      frame.width / 2 - Math.abs(x - frame.x),
      frame.height / 2 - Math.abs(y - frame.y),
    );
    return Math.min(least, inside / UNIT - radius);
  }, Infinity);
}

test('at home the bar is level and the posts are upright, and Mirror swaps only left and right', () => {
  const [camera, mirror] = [false, true].map((mirrored) => cameraOf(BEARINGS.side, mirrored));
  expect(project(camera, [1, 0, 0])[1]).toBeCloseTo(0);
  expect(project(camera, [0, 1, 0])[0]).toBeCloseTo(0);
  const [x, y, depth] = project(camera, [1, 2, 3]);
  expect(project(mirror, [1, 2, 3])).toEqual([-x, y, depth]);
});

test('points in line with the view share a place on the screen, and the picture never leaps', () => {
  for (const elevation of [8, 34, 60, 85]) {
    for (const yaw of sample(720, (share) => 360 * share)) {
      const camera = cameraOf({ yaw, elevation }, false);
      const [x, y, depth] = project(camera, camera.toward);
      expect(Math.hypot(x, y, depth - UNIT)).toBeLessThan(1e-6);
      const next = cameraOf({ yaw: yaw + 0.5, elevation }, false);
      expect(Math.abs(next.down[0] - camera.down[0])).toBeLessThan(0.03);
    }
  }
});

test.each([180, 235])('nine rings are at least 30 px apart in a box of 390×%i', (height) => {
  const frame = wholeFrame(cameraOf(BEARINGS.side, false), 9);
  expect(pixelsPerUnit(frame, 390, height)).toBeGreaterThanOrEqual(30);
});

test.each([1, 2, 3, 9])(
  '%i rings stay in the frame through every move, from every side',
  (rings) => {
    // Only the end rings come near the frame, and a move's lower rings are all off.
    const moves = everyMoveOff(rings).filter(({ before, ring }) =>
      [0, (2 ** rings - 1) >> ring].includes(before >> ring),
    );
    const balls = moves
      .flatMap((move) => sample(30, choreograph(rings, move).poseAt))
      .flatMap((pose) => [
        [[pose.tip, 0, 0], WIRE_RADIUS],
        ...pose.rings.flatMap((ringPose, index) =>
          index > 1 && index < rings - 3
            ? []
            : [
                [[ringPose.x, ringPose.height, 0], EYE_RADIUS + WIRE_RADIUS],
                [beadOf(index + 1, ringPose), BEAD_RADIUS],
                ...hoopPoints(ringPose).map((point) => [point, WIRE_RADIUS]),
              ],
        ),
      ])
      .concat([[[handleX(rings) - HANDLE_LENGTH, 0, 0], 0.1]]);
    for (const bearing of [...everySide, ...Object.values(BEARINGS)]) {
      const camera = cameraOf(bearing, false);
      expect(
        marginOf(wholeFrame(camera, rings), camera, balls),
        JSON.stringify(bearing),
      ).toBeGreaterThanOrEqual(0);
    }
  },
);

test('every stage of an explanation holds its ring whole, and at least 120 px wide in a box of 390×300', () => {
  const moves = [moveBetween(0b11000, 0b01000), moveBetween(1, 0), moveBetween(3, 0)];
  for (const move of moves.flatMap((off) => [off, undoing(off)])) {
    const { stages, poseAt } = choreograph(5, move);
    for (const { stage, from, to } of stages) {
      const { x, y, span, bearing } = shotOf({ is: 'explain', move }, stage);
      const camera = cameraOf(bearing, false);
      const frame = closeFrame(camera, [x, y, 0], span);
      for (const { rings } of sample(8, (share) => poseAt(from + (to - from) * share))) {
        const pose = rings[stage.ring - 1];
        const { cosine, sine } = projectCircle(camera, circleOf(pose));
        const width = (2 * Math.hypot(cosine[0], sine[0])) / UNIT;
        expect(width * pixelsPerUnit(frame, 390, 300), stage.name).toBeGreaterThanOrEqual(120);
        const balls = hoopPoints(pose).map((point) => [point, WIRE_RADIUS]);
        expect(marginOf(frame, camera, balls), stage.name).toBeGreaterThanOrEqual(0);
      }
    }
  }
});
