import type { Camera } from '../camera/camera';
import { REST_PITCH } from '../model/dimensions';
import { RADIANS, type Circle, type Level, type Side, type Vector } from '../model/geometry';
import { chainOf, type SeenRing } from './scene';

/** The things that are painted one over another. */
export type Piece = 'handle' | 'bar' | `${Level} ${Side | 'post'} ${number}`;

/** Summed over the places where two chains cross on the screen, how much nearer the first is. */
function lead(first: readonly Vector[], second: readonly Vector[]): number {
  let sum = 0;
  for (let i = 1; i < first.length; i++) {
    const a = first[i - 1];
    const b = first[i];
    for (let j = 1; a && b && j < second.length; j++) {
      const c = second[j - 1];
      const d = second[j];
      if (!c || !d) continue;
      const area = (b[0] - a[0]) * (d[1] - c[1]) - (b[1] - a[1]) * (d[0] - c[0]);
      const s = ((c[0] - a[0]) * (d[1] - c[1]) - (c[1] - a[1]) * (d[0] - c[0])) / area;
      if (!(s >= 0 && s <= 1)) continue;
      const t = ((c[0] - a[0]) * (b[1] - a[1]) - (c[1] - a[1]) * (b[0] - a[0])) / area;
      if (t >= 0 && t <= 1) sum += a[2] + (b[2] - a[2]) * s - c[2] - (d[2] - c[2]) * t;
    }
  }
  return sum;
}

function hangsFreely({ pose }: SeenRing): boolean {
  return pose.pitch === REST_PITCH && pose.roll === 0;
}

/** Whether two rings are too far apart across the screen to overlap. */
function areApart({ ellipse: a }: SeenRing, { ellipse: b }: SeenRing): boolean {
  const reach = ({ cosine, sine }: Circle): number => Math.sqrt(cosine[0] ** 2 + sine[0] ** 2);
  return Math.abs(a.centre[0] - b.centre[0]) > reach(a) + reach(b);
}

/**
 * The rings of one cell, farthest first. They are given in the order that is true of rings that
 * hang freely, which are parallel, and a ring is put after any that it really covers.
 */
function byDepth(seenRings: readonly SeenRing[], level: Level, side: Side): readonly SeenRing[] {
  if (seenRings.every(hangsFreely)) return seenRings;
  function covers(near: SeenRing, far: SeenRing): boolean {
    if (areApart(near, far)) return false;
    const givenOrderHolds =
      hangsFreely(near) && hangsFreely(far) && seenRings.indexOf(near) < seenRings.indexOf(far);
    if (givenOrderHolds) return false;
    let sum = 0;
    for (const first of near.arcs[level][side]) {
      for (const second of far.arcs[level][side]) {
        sum += lead(chainOf(near.ellipse, first), chainOf(far.ellipse, second));
      }
    }
    return sum > 0;
  }
  const waiting = new Set(seenRings);
  const sorted: SeenRing[] = [];
  function paint(seenRing: SeenRing): void {
    if (!waiting.delete(seenRing)) return;
    for (const other of waiting) if (covers(seenRing, other)) paint(other);
    sorted.push(seenRing);
  }
  seenRings.forEach(paint);
  return sorted;
}

/** Every piece above the plate, farthest first. */
export function paintingOrder({ toward }: Camera, seenRings: readonly SeenRing[]): Piece[] {
  const [x, y, z] = toward;
  const highestFirst = seenRings.toReversed();
  const seesTops = x * Math.sin(REST_PITCH * RADIANS) + y * Math.cos(REST_PITCH * RADIANS) > 0;
  const arcs = (level: Level, side: Side): Piece[] =>
    byDepth(seesTops ? highestFirst : seenRings, level, side).map(
      ({ ring }): Piece => `${level} ${side} ${ring}`,
    );
  const wires = (level: Level): Piece[] => [
    ...arcs(level, z > 0 ? 'back' : 'front'),
    ...(x > 0 ? highestFirst : seenRings).map(({ ring }): Piece => `${level} post ${ring}`),
    ...arcs(level, z > 0 ? 'front' : 'back'),
  ];
  const metal: Piece[] = [...wires('under'), 'bar', ...wires('above')];
  // The handle lies wholly beyond the last ring.
  return x > 0 ? ['handle', ...metal] : [...metal, 'handle'];
}
