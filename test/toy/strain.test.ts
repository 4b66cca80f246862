import { afterEach, expect, test, vi } from 'vitest';
import { watchStrain } from '../../src/toy/camera/strain';

afterEach(() => vi.useRealTimers());

function afterGaps(gaps) {
  vi.useFakeTimers();
  const onRelief = vi.fn();
  const strain = watchStrain(onRelief);
  for (const gap of [0, ...gaps]) {
    vi.advanceTimersByTime(gap);
    strain.note(Date.now());
  }
  return { strain, onRelief };
}

test('quick frames, a few stumbles and separate cuts are no strain', () => {
  for (const gaps of [
    [17, 17, 17, 17, 17],
    [50, 50, 50, 17, 50, 50],
    [900, 900, 900, 900, 900],
  ]) {
    expect(afterGaps(gaps).strain.isFelt()).toBe(false);
  }
});

test('a run of slow frames is a strain until the camera is still', () => {
  const { strain, onRelief } = afterGaps([40, 40, 40, 40, 17, 17, 200, 200]);
  expect([strain.isFelt(), onRelief.mock.calls.length]).toEqual([true, 0]);
  vi.runAllTimers();
  expect([strain.isFelt(), onRelief.mock.calls.length]).toEqual([false, 1]);
});
