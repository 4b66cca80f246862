import { describe, expect, test } from 'vitest';
import { moveBetween, undoing } from '../../src/core/move';
import { choreograph } from '../../src/toy/choreography';
import { createPull } from '../../src/toy/hands/pull';
import { circleOf } from '../../src/toy/model/geometry';
import { tugged } from '../../src/toy/model/obstacle';
import { sample } from './crossings';

/** The grips along a finger's way from 0 through these rises. */
function pulled(move, ...rises) {
  const read = createPull(5, move);
  return rises.flatMap((to, index) => {
    const from = rises[index - 1] ?? 0;
    return sample(40, (share) => from + (to - from) * share).map((rise) => ({
      rise,
      ...read(rise),
    }));
  });
}
const ending = (move, ...rises) => pulled(move, ...rises).at(-1);
const onward = (grips) =>
  grips.every(({ progress }, at) => progress >= (grips[at - 1]?.progress ?? 0));

describe.each([
  ['ring 5', moveBetween(0b11000, 0b01000)],
  ['ring 1', moveBetween(1, 0)],
  ['the pair', moveBetween(3, 0)],
])('%s', (_, off) => {
  const on = undoing(off);

  test('a rough pull up puts it on, never going backwards', () => {
    const grips = pulled(on, 3);
    expect(onward(grips)).toBe(true);
    expect(grips.at(-1).made).toBe(true);
    expect(grips.at(-1).progress).toBeGreaterThan(0.6);
  });

  test('pulled down, it sinks and never rises against the finger, and letting go takes it off', () => {
    const { poseAt } = choreograph(5, off);
    const grips = pulled(off, -3);
    const heights = grips.map(({ progress, tug = 0 }) => {
      const { rings } = tugged(poseAt(progress), { ring: off.ring, share: tug });
      return circleOf(rings[off.ring - 1]).centre[1];
    });
    expect(heights).toEqual(heights.toSorted((a, b) => b - a));
    expect(heights[0] - heights.at(-1)).toBeGreaterThan(0.15);
    expect(grips.at(-1).made).toBe(true);
  });

  test('let go nearer its new place than its old, it goes there', () => {
    for (const rise of [0.4, 0.75]) {
      expect([ending(off, -rise).made, ending(on, rise).made]).toEqual([true, true]);
    }
  });

  test('a short pull, a pull the wrong way and a pull taken back make no move', () => {
    const grips = [
      [off, -0.35],
      [off, 0.8],
      [off, -3, 0],
      [off, 1, 0],
      [off, 2, 0],
      [off, 2, 0.3],
      [off, 2, -0.75, -0.3],
      [on, 0.35],
      [on, -3],
      [on, 3, 0],
    ];
    for (const [move, ...rises] of grips) expect(ending(move, ...rises).made).toBe(false);
    expect(ending(off, -3, 0).progress).toBe(ending(off, 0).progress);
    expect(ending(on, 3, 0).progress).toBe(ending(on, 0).progress);
  });

  test('traced up and over, it goes on down the other side; traced over again, it comes back', () => {
    for (const grips of [pulled(off, 1.6, -0.75), pulled(on, 2.3, 0.75)]) {
      expect(onward(grips)).toBe(true);
      expect(grips.at(-1).made).toBe(true);
      expect(grips.at(-1).progress).toBeGreaterThan(0.8);
    }
    expect(ending(off, 1.6, 0, 1.6, 0)).toEqual(ending(off, 0));
  });

  test('a shaky finger at the top goes over only once', () => {
    expect(ending(off, 1.6, 1.05, 1.6, -0.75).made).toBe(true);
  });
});

test('a traced ring keeps within a fingertip of the finger’s height', () => {
  const off = moveBetween(0b11000, 0b01000);
  for (const [move, ...rises] of [
    [off, 1.4, -0.7],
    [undoing(off), 2.2, 0.8],
  ]) {
    const { poseAt } = choreograph(5, move);
    const heightAt = (progress) => circleOf(poseAt(progress).rings[4]).centre[1];
    for (const { rise, progress } of pulled(move, ...rises)) {
      expect(Math.abs(heightAt(progress) - heightAt(0) - rise)).toBeLessThan(0.4);
    }
  }
});
