// @vitest-environment jsdom
import { cleanup, render, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { Still, StillRing } from '../../src/toy/Still';

afterEach(cleanup);

/** The digits that a reader would take from how high each numeral stands. */
function readByHeight() {
  const heights = [...document.querySelectorAll('[data-tag]')].map((tag) =>
    Number(tag.getAttribute('transform').match(/-?\d+/g)[1]),
  );
  const middle = (Math.min(...heights) + Math.max(...heights)) / 2;
  return heights.map((y) => Number(y < middle)).join('');
}

test('a still shows its position by height alone, and follows its props', () => {
  const { rerender } = render(<Still rings={9} position={0b110101100} />);
  expect(readByHeight()).toBe('110101100');
  rerender(<Still rings={9} position={0b001011101} mirrored />);
  expect(readByHeight()).toBe('001011101');
  rerender(<Still rings={3} position={0b010} />);
  expect(readByHeight()).toBe('010');
});

test('a still is never taken for the toy, and is announced only with a label', () => {
  render(
    <>
      <Still rings={5} position={0b10110} label="On" />
      <StillRing position={1} />
    </>,
  );
  expect(document.querySelector('[data-position], [data-hoop], [data-drawn]')).toBeNull();
  expect(screen.getAllByRole('img').map((at) => at.getAttribute('aria-label'))).toEqual(['On']);
});
