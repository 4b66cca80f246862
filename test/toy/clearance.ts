// A proof, not a sampling: each part's speed is bounded, so a distance measured at one moment and
// one point holds for a whole cell of time and wire. Cells too large to be sure of are halved.

import {
  EYE_RADIUS,
  POST_LENGTH,
  RING_RADIUS,
  SLOT_HALF_WIDTH,
} from '../../src/toy/model/dimensions';
import { circleOf, eyeOf, pointOn, postOf } from '../../src/toy/model/geometry';
import { poseBetween } from '../../src/toy/model/pose';

export const CLEARANCE = 0.09;
const FAILS_UNDER = 0.091;

const minus = (a, b) => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const radians = (degrees) => (Math.abs(degrees) * Math.PI) / 180;

function toCircle(point, { centre, cosine, sine }) {
  const offset = minus(point, centre);
  const inPlane = Math.sqrt(dot(offset, cosine) ** 2 + dot(offset, sine) ** 2);
  return Math.sqrt(Math.max(0, dot(offset, offset) - 2 * inPlane + dot(cosine, cosine)));
}

function toPost(point, { at }) {
  const along = dot(minus(point, at(0)), minus(at(1), at(0)));
  return Math.hypot(...minus(point, at(Math.min(Math.max(along, 0), POST_LENGTH))));
}

function toBar([x, y, z], tip) {
  return Math.hypot(y, Math.hypot(Math.max(0, x - tip + SLOT_HALF_WIDTH), z) - SLOT_HALF_WIDTH);
}

function partsOf(from, to, mover) {
  const bar = {
    name: 'bar',
    state: [from.tip, to.tip],
    speed: Math.abs(to.tip - from.tip),
    distance: (pose, point) => toBar(point, pose.tip),
  };
  const wires = from.rings.flatMap((_, index) => {
    const ring = index + 1;
    // A dragged ring moves no faster than the ring that drags it.
    const driver = ring < mover - 1 ? mover - 2 : index;
    const [a, b] = [from.rings[driver], to.rings[driver]];
    const [startX, endX] = [from.rings[index].x, to.rings[index].x];
    const eye = Math.hypot(endX - startX, b.height - a.height);
    const leans = startX !== 1 - ring || endX !== startX;
    const state = [driver, a, b, startX, endX];
    return [
      {
        name: `ring ${ring}`,
        ring,
        state,
        speed: eye + RING_RADIUS * (2 * radians(b.pitch - a.pitch) + radians(b.roll - a.roll)),
        length: 2 * Math.PI * RING_RADIUS,
        point: (pose, share) => pointOn(circleOf(pose.rings[index]), 2 * Math.PI * share),
        distance: (pose, point) => toCircle(point, circleOf(pose.rings[index])),
      },
      {
        name: `eye ${ring}`,
        ring,
        state,
        speed: eye,
        length: 2 * Math.PI * EYE_RADIUS,
        point: (pose, share) => pointOn(eyeOf(pose.rings[index]), 2 * Math.PI * share),
        distance: (pose, point) => toCircle(point, eyeOf(pose.rings[index])),
      },
      {
        name: `post ${ring}`,
        ring,
        state,
        speed: leans ? 3 * eye : eye,
        length: POST_LENGTH,
        point: (pose, share) => postOf(ring, pose.rings[index]).at(POST_LENGTH * share),
        distance: (pose, point) => toPost(point, postOf(ring, pose.rings[index])),
      },
    ];
  });
  return [...wires, bar];
}

function staysClear(a, b, poseAt) {
  function holds(time, halfTime, share, halfShare) {
    const pose = poseAt(time);
    const distance = b.distance(pose, a.point(pose, share));
    if (distance < FAILS_UNDER) return false;
    const [drift, spread] = [(a.speed + b.speed) * halfTime, a.length * halfShare];
    if (distance - drift - spread >= CLEARANCE) return true;
    return [-0.5, 0.5].every((side) =>
      drift > spread
        ? holds(time + side * halfTime, halfTime / 2, share, halfShare)
        : holds(time, halfTime, share + side * halfShare, halfShare / 2),
    );
  }
  return holds(0.5, 0.5, 0.5, 0.5);
}

/** The first two parts that come too close on the way through these poses, or null. */
export function findClash(poses, mover, proven = new Set()) {
  for (let key = 1; key < poses.length; key++) {
    const [from, to] = [poses[key - 1], poses[key]];
    const parts = partsOf(from, to, mover).map((part) => ({
      ...part,
      id: part.name + JSON.stringify(part.state),
    }));
    const known = new Map();
    const poseAt = (time) => {
      if (!known.has(time)) known.set(time, poseBetween(from, to, time, mover));
      return known.get(time);
    };
    for (const [index, a] of parts.entries()) {
      for (const b of parts.slice(index + 1)) {
        // A ring, its eye and its post are joined.
        if (a.ring === b.ring || proven.has(a.id + b.id)) continue;
        if (!staysClear(a, b, poseAt)) return `${a.name} and ${b.name} before key ${key}`;
        proven.add(a.id + b.id);
      }
    }
  }
  return null;
}
