// @vitest-environment jsdom
import { expect, onTestFinished, test } from 'vitest';
import { guardDoubleTaps } from '../../src/browser/doubleTap';

/** Taps at these times, so many pixels apart, and counts the clicks that each of two buttons gets. */
function tapAt(times, { once = false, replaced = false, apart = 0 }) {
  const guarding = new AbortController();
  onTestFinished(() => guarding.abort());
  guardDoubleTaps(guarding.signal);
  document.body.innerHTML = `<button ${once ? 'data-once' : ''}></button><button></button>`;
  const buttons = [...document.querySelectorAll('button')];
  const clicks = [0, 0];
  buttons.forEach((button, at) => button.addEventListener('click', () => clicks[at]++));
  times.forEach((time, tap) => {
    const target = buttons[replaced && tap > 0 ? 1 : 0];
    document.elementFromPoint = () => target;
    for (const type of ['pointerdown', 'touchstart', 'click']) {
      const event = new MouseEvent(type, {
        bubbles: true,
        cancelable: true,
        detail: 1,
        clientX: tap * apart,
      });
      target.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: time }));
    }
  });
  return clicks;
}

test.each([
  ['two quick taps on an ordinary button', [0, 150], {}, [2, 0]],
  ['two quick taps on a button that counts once', [0, 150], { once: true }, [1, 0]],
  ['two slow taps on it', [0, 500], { once: true }, [2, 0]],
  ['four quick taps on it', [0, 150, 300, 450], { once: true }, [4, 0]],
  ['two quick taps, where another button comes between', [0, 150], { replaced: true }, [1, 0]],
  ['two slow taps there', [0, 500], { replaced: true }, [1, 1]],
  ['two quick taps on two buttons', [0, 150], { replaced: true, apart: 40 }, [1, 1]],
  [
    'two quick taps at the two ends of one that counts once',
    [0, 150],
    { once: true, apart: 40 },
    [2, 0],
  ],
])('%s', (_, times, page, clicks) => {
  expect(tapAt(times, page)).toEqual(clicks);
});
