import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moveBetween } from '../../src/core/move';
import { cameraOf, project } from '../../src/toy/camera/camera';
import { wholeFrame } from '../../src/toy/camera/framing';
import { choreograph } from '../../src/toy/choreography';
import { BEARINGS } from '../../src/toy/focus';
import { ringNear } from '../../src/toy/hands/reach';
import { NUMERAL_RADIUS, numeralOf } from '../../src/toy/marks/Numeral';
import { beadOf, circleOf, pointOn } from '../../src/toy/model/geometry';
import { restingPose } from '../../src/toy/model/pose';
import { seenRingsOf } from '../../src/toy/picture/scene';
import { sample } from './crossings';

const FINGERTIP_PX = 20;
const WIRE_RADIUS = 64;
const between = (min, max) => fc.nat(1000).map((step) => min + ((max - min) * step) / 1000);
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

function sceneOf(pose, bearing, mirrored = false, zoom = 1) {
  const camera = cameraOf(bearing, mirrored);
  const frame = wholeFrame(camera, 9);
  const pixel = Math.max(frame.width / 390, frame.height / 335) / zoom;
  const markScale = 1 / zoom;
  const scene = { camera, pose, frame, markScale, seenRings: seenRingsOf(pose, camera) };
  const pick = (at, resting = [pose]) =>
    ringNear(scene, { at, reach: FINGERTIP_PX * pixel, posts: true }, resting);
  return { ...scene, pixel, pick };
}

const anyScene = fc
  .record({
    position: fc.nat(511),
    bearing: fc.record({ yaw: between(0, 360), elevation: between(8, 85), level: fc.nat(1) }),
    mirrored: fc.boolean(),
    zoom: between(1, 4),
  })
  .map(({ position, bearing, mirrored, zoom }) =>
    sceneOf(restingPose(9, position), bearing, mirrored, zoom),
  );

/** By brute force: for each ring, how near its metal or its numeral comes to a point. */
function distances(scene, point) {
  return scene.seenRings.map((seenRing) => {
    const { ring, pose } = seenRing;
    const [eye, bead] = [[pose.x, pose.height + 0.11, 0], beadOf(ring, pose)];
    const metal = [
      ...sample(300, (share) => pointOn(circleOf(pose), 2 * Math.PI * share)),
      ...sample(200, (share) => eye.map((from, axis) => from + (bead[axis] - from) * share)),
    ].map((at) => apart(project(scene.camera, at), point) - WIRE_RADIUS);
    const [centre, scale] = numeralOf(scene, seenRing, 'below');
    return Math.min(...metal, apart(centre, point) - NUMERAL_RADIUS * scale);
  });
}

test('from any camera and zoom, a point on or just beside a wire that nothing covers picks its ring', () => {
  let tried = 0;
  const press = [fc.integer({ min: 1, max: 9 }), between(0, 2 * Math.PI), between(-4, 4)] as const;
  fc.assert(
    fc.property(anyScene, ...press, (scene, ring, angle, beside) => {
      const [x, y] = project(scene.camera, pointOn(circleOf(scene.pose.rings[ring - 1]), angle));
      const point = [x + beside * scene.pixel, y, 0];
      const all = distances(scene, point);
      // An eye is wider than the post that the brute force takes it for.
      if (all.toSpliced(ring - 1, 1).some((other) => other < Math.max(0, all[ring - 1]) + 100))
        return;
      tried++;
      expect(scene.pick(point)).toBe(ring);
    }),
    { seed: 15, numRuns: 1200 },
  );
  expect(tried).toBeGreaterThan(300);
});

test('from any camera and zoom, a point far from every ring picks none', () => {
  let tried = 0;
  fc.assert(
    fc.property(anyScene, between(-0.5, 0.5), between(-0.5, 0.5), (scene, across, down) => {
      const { x, y, width, height } = scene.frame;
      const point = [x + across * width, y + down * height, 0];
      if (Math.min(...distances(scene, point)) < FINGERTIP_PX * scene.pixel + 100) return;
      tried++;
      expect(scene.pick(point)).toBeNull();
    }),
    { seed: 15, numRuns: 500 },
  );
  expect(tried).toBeGreaterThan(200);
});

test('where two rings cross, the press is the nearer one’s', () => {
  const scene = sceneOf(restingPose(9, 511), BEARINGS.tall.side, false, 4);
  const [fifth, fourth] = [4, 3].map((index) =>
    sample(400, (share) =>
      project(scene.camera, pointOn(circleOf(scene.pose.rings[index]), 2 * Math.PI * share)),
    ),
  );
  const crossings = fifth.flatMap((a) => fourth.filter((b) => apart(a, b) < 12).map((b) => [a, b]));
  expect(crossings.length).toBeGreaterThan(1);
  for (const [a, b] of crossings) expect(scene.pick(a)).toBe(a[2] > b[2] ? 5 : 4);
});

test('all through a move, a press where a numeral was or will be picks its ring', () => {
  for (const move of [moveBetween(511, 509), moveBetween(0b110000000, 0b010000000)]) {
    const resting = [move.after, move.before].map((position) => restingPose(9, position));
    for (const bearing of [BEARINGS.tall.side, BEARINGS.wide.side]) {
      for (const pose of sample(10, choreograph(9, move).poseAt)) {
        const scene = sceneOf(pose, bearing);
        for (const seenRing of resting.flatMap((rest) => seenRingsOf(rest, scene.camera)))
          expect(scene.pick(numeralOf(scene, seenRing, 'below')[0], resting)).toBe(seenRing.ring);
      }
    }
  }
});
