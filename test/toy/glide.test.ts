import { expect, test, vi } from 'vitest';
import { moveOfRing } from '../../src/core/move';
import { choreograph } from '../../src/toy/choreography';
import { createGlides } from '../../src/toy/glide';
import { OFF_HEIGHT, ON_HEIGHT } from '../../src/toy/model/dimensions';
import { restingDigits, restingPose } from '../../src/toy/model/pose';

vi.hoisted(() => (globalThis.requestAnimationFrame = (paint) => setTimeout(paint, 4)));

/** Each pose of ring 3, and the colours, until the rings rest in a position. */
async function glideTo(glides, position) {
  const frames = [];
  const drawn = () => glides.applyTo(restingPose(3, position), null);
  glides.springs[2].on('change', () => frames.push({ ...drawn().rings[2], on: glides.position() }));
  glides.aim(position, false);
  await vi.waitFor(() => expect(glides.springs[2].isAnimating() || !frames.length).toBe(false));
  expect(parseInt(restingDigits(drawn()), 2)).toBe(position);
  return frames;
}

test('a ring glides down through the slot on edge, and changes colour half way', async () => {
  const glides = createGlides();
  glides.aim(0b110, true);
  const between = (await glideTo(glides, 0b010)).filter(
    ({ height }) => height > OFF_HEIGHT && height < ON_HEIGHT,
  );
  expect(between.length).toBeGreaterThan(0);
  for (const { height, roll, on } of between) {
    expect(roll).toBeGreaterThan(0);
    expect(on).toBe(height > (ON_HEIGHT + OFF_HEIGHT) / 2 ? 0b110 : 0b010);
  }
});

test('a hand motion that is broken off goes on from where its ring was drawn', () => {
  const glides = createGlides();
  const move = moveOfRing(0b110, 3);
  glides.aim(move.after, true);
  glides.takeOver(move, choreograph(3, move).poseAt(0.1));
  expect(restingDigits(glides.applyTo(restingPose(3, move.after), null))).toBe('110');
});
