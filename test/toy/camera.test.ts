import { expect, test } from 'vitest';
import { moveBetween, undoing } from '../../src/core/move';
import { UNIT, cameraOf, project, projectCircle } from '../../src/toy/camera/camera';
import { bracketOf, closeFrame, wholeFrame } from '../../src/toy/camera/framing';
import { createRig } from '../../src/toy/camera/rig';
import { choreograph, cuesOf } from '../../src/toy/choreography';
import { BEARINGS, EXPLAINING, shotOf } from '../../src/toy/focus';
import { arrowsOf } from '../../src/toy/marks/Cues';
import { NUMERAL_RADIUS, numeralOf } from '../../src/toy/marks/Numeral';
import { BEAD_RADIUS, EYE_RADIUS, HANDLE_LENGTH, handleX } from '../../src/toy/model/dimensions';
import { beadOf, circleOf, pointOn } from '../../src/toy/model/geometry';
import { restingPose } from '../../src/toy/model/pose';
import { seenRingsOf } from '../../src/toy/picture/scene';
import { sample } from './crossings';
import { everyMoveOff } from './everyMove';

const WIRE_RADIUS = 0.064;
const everySide = [8, 30, 60, 85].flatMap((elevation) =>
  sample(11, (share) => ({ yaw: 330 * share, elevation, level: 1 })),
);
const hoopPoints = (pose) => sample(16, (share) => pointOn(circleOf(pose), 2 * Math.PI * share));
const pixelsPerUnit = (frame, width, height) =>
  UNIT * Math.min(width / frame.width, height / frame.height);

function widthOf(pose, camera) {
  const { cosine, sine } = projectCircle(camera, circleOf(pose));
  return (2 * Math.hypot(cosine[0], sine[0])) / UNIT + 2 * WIRE_RADIUS;
}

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
  const [camera, mirror] = [false, true].map((mirrored) => cameraOf(BEARINGS.wide.side, mirrored));
  expect(project(camera, [1, 0, 0])[1]).toBeCloseTo(0);
  expect(project(camera, [0, 1, 0])[0]).toBeCloseTo(0);
  const [x, y, depth] = project(camera, [1, 2, 3]);
  expect(project(mirror, [1, 2, 3])).toEqual([-x, y, depth]);
});

test('points in line with the view share a place on the screen, and the picture never leaps', () => {
  for (const elevation of [8, 34, 60, 85]) {
    for (const yaw of sample(720, (share) => 360 * share)) {
      const camera = cameraOf({ yaw, elevation, level: 1 }, false);
      const [x, y, depth] = project(camera, camera.toward);
      expect(Math.hypot(x, y, depth - UNIT)).toBeLessThan(1e-6);
      const next = cameraOf({ yaw: yaw + 0.5, elevation, level: 1 }, false);
      expect(Math.abs(next.down[0] - camera.down[0])).toBeLessThan(0.03);
    }
  }
});

test.each([180, 235])('nine rings are at least 30 px apart in a box of 390×%i', (height) => {
  const frame = wholeFrame(cameraOf(BEARINGS.wide.side, false), 9);
  expect(pixelsPerUnit(frame, 390, height)).toBeGreaterThanOrEqual(30);
});

test('with nine rings in a box of 390×332, a ring is at least 58 px wide', () => {
  const camera = cameraOf(BEARINGS.tall.side, false);
  const [ring] = restingPose(1, 1).rings;
  expect(widthOf(ring, camera) * pixelsPerUnit(wholeFrame(camera, 9), 390, 332)).toBeGreaterThan(
    58,
  );
});

test('however far the hand goes, the toy is seen neither from below nor from over the top', () => {
  const rig = createRig();
  const reached = [500, -500].map((by) => (rig.turn(0, by), rig.bearing().elevation));
  expect(reached).toEqual([85, 8]);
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
      ]);
    const handle = [[handleX(rings) - HANDLE_LENGTH, 0, 0], 0.1];
    for (const bearing of [...everySide, ...Object.values(BEARINGS).flatMap(Object.values)]) {
      const camera = cameraOf(bearing, false);
      expect(
        marginOf(wholeFrame(camera, rings), camera, [...balls, handle]),
        JSON.stringify(bearing),
      ).toBeGreaterThanOrEqual(0);
    }
  },
);

test('one frame holds both rings of an explanation and its arrows, with a ring about 120 px wide in 390×332', () => {
  const camera = cameraOf(EXPLAINING, false);
  const moves = [moveBetween(0b11000, 0b01000), moveBetween(1, 0), moveBetween(3, 0)];
  for (const move of moves.flatMap((off) => [off, undoing(off)])) {
    const frame = closeFrame(camera, shotOf({ is: 'explain', move }));
    const poses = sample(80, choreograph(5, move).poseAt).flatMap(({ rings }) =>
      rings.slice(Math.max(0, move.ring - 2), move.ring),
    );
    const points = [
      ...poses.flatMap(hoopPoints),
      ...cuesOf(5, move)
        .flatMap(arrowsOf)
        .flatMap(({ from, to }) => [from, to]),
    ];
    expect(
      marginOf(
        frame,
        camera,
        points.map((point) => [point, WIRE_RADIUS]),
      ),
    ).toBeGreaterThan(0);
    const narrowest = Math.min(...poses.map((pose) => widthOf(pose, camera)));
    expect(narrowest * pixelsPerUnit(frame, 390, 332)).toBeGreaterThan(118);
  }
});

test('the frame holds the bracket from every side', () => {
  for (const bearing of [...everySide, ...Object.values(BEARINGS).flatMap(Object.values)]) {
    const camera = cameraOf(bearing, false);
    for (let rings = 1; rings <= 9; rings++) {
      const corners = [1, rings].flatMap((highest) => bracketOf(camera, highest));
      const balls = corners.map((corner) => [corner, 0.05]);
      expect(marginOf(wholeFrame(camera, rings), camera, balls)).toBeGreaterThan(0);
    }
  }
});

test('at no rest of an explanation does a numeral cover the bar or the other ring', () => {
  const camera = cameraOf(EXPLAINING, false);
  const moves = [moveBetween(0b11000, 0b01000), moveBetween(1, 0), moveBetween(3, 0)];
  for (const { from: pose, move, stage, at } of moves.flatMap((off) => [
    ...cuesOf(5, off),
    ...cuesOf(5, undoing(off)),
  ])) {
    const seenRings = seenRingsOf(pose, camera).slice(Math.max(0, move.ring - 2), move.ring);
    const bar = [-1, 1].flatMap((side) =>
      sample(200, (share) => [pose.tip - 0.2 - 9 * share, 0, 0.43 * side]),
    );
    for (const seenRing of seenRings) {
      const [[x, y], scale] = numeralOf(
        { camera, markScale: 0.6 },
        seenRing,
        seenRing.ring === move.ring ? 'byEye' : 'byFreeSide',
      );
      const others = seenRings
        .filter((other) => other !== seenRing)
        .flatMap((other) => hoopPoints(other.pose));
      const nearest = Math.min(
        ...[...bar, ...others]
          .map((point) => project(camera, point))
          .map((point) => Math.hypot(point[0] - x, point[1] - y)),
      );
      expect(nearest, `${seenRing.ring} at the ${at} of ${stage.name}`).toBeGreaterThan(
        NUMERAL_RADIUS * scale,
      );
    }
  }
});
