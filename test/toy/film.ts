// Films the whole page frame by frame, on a clock that the test steps.

import { fireEvent } from '@testing-library/react';
import { afterAll, beforeAll, vi } from 'vitest';
import { placeIn } from '../../src/toy/camera/framing';
import { chooseDevice, openPage } from '../ui/page';

const studio = vi.hoisted(() => {
  const waiting = [];
  // Before framer-motion loads, since it keeps the function that it finds then.
  globalThis.requestAnimationFrame = (onFrame) => waiting.push(onFrame);
  return { waiting, scene: null };
});

vi.mock('../../src/toy/director', async (original) => {
  const { createDirector } = await original();
  return {
    createDirector(script) {
      const director = createDirector(script);
      studio.scene = director.scene;
      return director;
    },
  };
});

const BOX = new DOMRect(0, 0, 1280, 464);

beforeAll(() => {
  const timers = ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'];
  vi.useFakeTimers({ toFake: [...timers, 'performance', 'Date'] });
  HTMLElement.prototype.getBoundingClientRect = () => BOX;
  HTMLElement.prototype.setPointerCapture = () => {};
});
afterAll(() => vi.useRealTimers());

/** React renders here, after the frame's own work, as it does in a browser. */
const microtasks = () => new Promise((done) => process.nextTick(done));

function shoot(svg) {
  const { pose, frame, camera } = studio.scene.get();
  const tags = [...svg.children].filter((child) => child.hasAttribute('data-tag')).reverse();
  return {
    pose,
    frame,
    camera,
    position: svg.getAttribute('data-position'),
    drawn: svg.getAttribute('data-drawn'),
    numerals: tags.map((tag) => tag.getAttribute('transform').match(/-?\d+/g).slice(0, 2)),
    colours: tags.map((tag) => tag.getAttribute('class').match(/_(on|off|marked)/)[1]),
  };
}

/** Opens the page. `prepare` acts before the first frame is taken. */
export async function openFilm(query, { frameMs = 16, reducedMotion = false, prepare } = {}) {
  chooseDevice({ reducedMotion });
  await openPage(query);
  await vi.dynamicImportSettled();
  prepare?.();
  const toy = () => document.querySelector('svg[data-position]');
  const frames = [shoot(toy())];

  async function nextFrame() {
    vi.advanceTimersByTime(frameMs);
    await microtasks();
    for (const onFrame of studio.waiting.splice(0)) onFrame();
    await microtasks();
    frames.push(shoot(toy()));
  }
  async function run(ms) {
    for (let passed = 0; passed < ms; passed += frameMs) await nextFrame();
  }
  return { frames, frameMs, run, toy };
}

export function pressKeys(...keys) {
  for (const key of keys) fireEvent.keyDown(document.body, { key });
}

/** By its name, without the cost of a query by role. */
export function pressButton(name) {
  const buttons = [...document.querySelectorAll('button')];
  fireEvent.click(buttons.find((it) => (it.getAttribute('aria-label') ?? it.textContent) === name));
}

/** Where a ring's numeral is in the box. */
export function placeOfNumeral({ frame, numerals }, ring) {
  const [clientX, clientY] = placeIn(frame, BOX, numerals[ring - 1].map(Number));
  return { clientX, clientY };
}
