// What must hold from each frame of a film to the next.

import { moveBetween } from '../../src/core/move';
import { UNIT } from '../../src/toy/camera/camera';
import { choreograph } from '../../src/toy/choreography';
import {
  LIFTED_HEIGHT,
  OFF_HEIGHT,
  RING_RADIUS,
  TIP_HOME,
  holeX,
} from '../../src/toy/model/dimensions';
import { circleOf, pointOn } from '../../src/toy/model/geometry';
import { isResting } from '../../src/toy/model/pose';

/** The most of its whole way that each kind of spring covers in a millisecond. */
const GLIDE_SPEED = 0.0125;
const CAMERA_SPEED = 0.0035;
/** A ring comes down from its highest, and turns as it does. */
const LONGEST_GLIDE = LIFTED_HEIGHT - OFF_HEIGHT + RING_RADIUS;
/** A numeral keeps to the outside of its ring, so it slides round one that turns. */
const NUMERAL_SLIDE = 1.5;
const SAMPLES = 400;

const apart = (a, b) => Math.hypot(...a.map((value, axis) => value - b[axis]));

/** How far the eye or any other quarter of a ring has gone. */
function ringStep(before, after) {
  const circles = [before, after].map(circleOf);
  const steps = [0, 1, 2, 3].map((quarter) =>
    apart(...circles.map((circle) => pointOn(circle, (quarter * Math.PI) / 2))),
  );
  return Math.max(...steps);
}

const fastest = new Map();

/** The top speeds of a ring and of the bar in a hand motion, in units for a whole move. */
function trueSpeeds(rings) {
  if (fastest.has(rings)) return fastest.get(rings);
  const speeds = { ring: 0, bar: 0 };
  const highest = moveBetween(3 * 2 ** (rings - 2), 2 ** (rings - 2));
  const moves = rings > 1 ? [highest, moveBetween(1, 0), moveBetween(3, 0)] : [moveBetween(1, 0)];
  for (const move of moves) {
    const { poseAt } = choreograph(rings, move);
    for (let at = 0; at < SAMPLES; at++) {
      const [before, after] = [poseAt(at / SAMPLES), poseAt((at + 1) / SAMPLES)];
      const steps = after.rings.map((pose, index) => ringStep(before.rings[index], pose));
      speeds.ring = Math.max(speeds.ring, SAMPLES * Math.max(...steps));
      speeds.bar = Math.max(speeds.bar, SAMPLES * Math.abs(after.tip - before.tip));
    }
  }
  return fastest.set(rings, speeds).get(rings);
}

/** The furthest that each part may go in one frame. */
function limitsOf(rings, frameMs, { moveMs = Infinity, glides, cameraFlies }) {
  const speeds = trueSpeeds(rings);
  const byHand = (1.05 * frameMs) / moveMs;
  const glided = glides ? GLIDE_SPEED * frameMs : 0;
  const ring = Math.max(speeds.ring * byHand, LONGEST_GLIDE * glided);
  return {
    ring,
    bar: speeds.bar * byHand + (TIP_HOME - holeX(rings)) * glided,
    numeral: cameraFlies ? Infinity : NUMERAL_SLIDE * ring,
    camera: cameraFlies ? CAMERA_SPEED * frameMs : 0,
  };
}

function stepsBetween(before, after) {
  const [from, to] = [before, after].map(({ frame }) => Object.values(frame));
  const reframed = apart(from, to) / Math.max(before.frame.width, after.frame.width);
  const { rings } = after.pose;
  // At a win the numerals go, and in a close-up most of them.
  const numerals = before.numerals.length === after.numerals.length ? after.numerals : [];
  return {
    ring: Math.max(...rings.map((pose, at) => ringStep(before.pose.rings[at], pose))),
    bar: Math.abs(after.pose.tip - before.pose.tip),
    numeral: Math.max(0, ...numerals.map((place, at) => apart(place, before.numerals[at]))) / UNIT,
    camera: Math.max(reframed, apart(before.camera.toward, after.camera.toward)),
  };
}

/** Rings that had landed and have left again, with no move of their own or of a neighbour's. */
function strayRings(before, after) {
  const rests = ({ pose }, at) => !pose.rings[at] || isResting(at + 1, pose.rings[at]);
  return after.colours.flatMap((colour, at) => {
    const digit = after.position.at(-1 - at);
    const { height } = before.pose.rings[at];
    const hadLanded = rests(before, at) && digit === String(Number(height > 0));
    const isLifted = !rests(after, at - 1) || !rests(after, at + 1);
    const hasLeft = after.pose.rings[at].height !== height;
    return hadLanded && hasLeft && colour !== 'marked' && !isLifted ? [at + 1] : [];
  });
}

const changesIn = (values) => values.filter((value, at) => at && value !== values[at - 1]).length;

/** Rings that went between the colours for on and off more often than they moved. */
function flickeringRings(frames) {
  return frames[0].pose.rings.flatMap((_, at) => {
    const colours = frames.map((frame) => frame.colours[at]);
    const changes = changesIn(colours.filter((colour) => colour === 'on' || colour === 'off'));
    return changes > changesIn(frames.map(({ position }) => position.at(-1 - at))) ? [at + 1] : [];
  });
}

/**
 * `moveMs` is the time of the quickest hand motion. `glides` and `cameraFlies` allow for those
 * springs, `cuts` names the parts that may cut, and with `lags` the picture is behind the position.
 */
export function faultsOf({ frames, frameMs }, allowed) {
  const limits = limitsOf(frames[0].pose.rings.length, frameMs, allowed);
  const faults = frames.slice(1).flatMap((after, at) => {
    const jumps = Object.entries(stepsBetween(frames[at], after))
      .filter(([part, step]) => step > limits[part] && !allowed.cuts?.includes(part))
      .map(([part, step]) => `${part} jumps ${step.toFixed(2)} of ${limits[part].toFixed(2)}`);
    const strays = allowed.lags ? [] : strayRings(frames[at], after);
    const seen = [...jumps, ...strays.map((ring) => `ring ${ring} leaves its place`)];
    return seen.map((fault) => `frame ${at + 1}: ${fault}`);
  });
  const flickering = allowed.lags ? [] : flickeringRings(frames);
  return [...faults, ...flickering.map((ring) => `ring ${ring} flickers`)];
}
