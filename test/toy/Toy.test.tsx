// @vitest-environment jsdom
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { motionValue } from 'framer-motion';
import { Profiler, StrictMode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { moveBetween } from '../../src/core/move';
import { refusalOf } from '../../src/core/rule';
import { restsOf } from '../../src/core/stages';
import { cameraOf } from '../../src/toy/camera/camera';
import { choreograph } from '../../src/toy/choreography';
import { BEARINGS } from '../../src/toy/focus';
import { Toy } from '../../src/toy/Toy';
import { audit, sample } from './crossings';

import * as explainer from '../../src/toy/marks/Inset';

afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
});
beforeEach(() => giveBox(800, 400));

function giveBox(width, height) {
  vi.spyOn(HTMLElement.prototype, 'getBoundingClientRect').mockReturnValue(
    new DOMRect(0, 0, width, height),
  );
  HTMLElement.prototype.setPointerCapture = () => {};
}

const fourthOff = moveBetween(0b11100, 0b10100);
const nextFrame = () => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
const all = (selector, name) =>
  [...document.querySelectorAll(selector)].map((at) => at.getAttribute(name));
const root = (name) => document.querySelector('svg').getAttribute(name);
const shapes = (within) =>
  [...within.querySelectorAll('svg, g, path')].map((at) =>
    ['viewBox', 'transform', 'd'].map((name) => at.getAttribute(name)),
  );

function propsWith(changes) {
  return {
    rings: 5,
    position: 0b11100,
    move: null,
    progress: motionValue(0),
    pointed: null,
    refusal: null,
    bracket: null,
    barFree: false,
    mirrored: false,
    view: 'side',
    viewRequest: 0,
    focus: { is: 'whole' },
    reducedMotion: true,
    names: null,
    label: 'The toy',
    onPress: vi.fn(),
    onTurn: vi.fn(),
    drag: null,
    explainer,
    drawnPosition: changes?.position ?? 0b11100,
    ...changes,
  };
}

function mount(changes) {
  const props = propsWith(changes);
  const onRender = vi.fn();
  const toy = (later) => (
    <StrictMode>
      <Profiler id="toy" onRender={onRender}>
        <Toy {...props} {...later} />
      </Profiler>
    </StrictMode>
  );
  const { rerender } = render(toy());
  return { ...props, onRender, change: (later) => rerender(toy(later)) };
}

/** Drags the empty paper so that the camera goes from home to a bearing. */
function turnTo({ yaw, elevation }) {
  const svg = document.querySelector('svg');
  const pointer = { pointerId: 1, isPrimary: true, buttons: 1 };
  const to = {
    clientX: (BEARINGS.wide.side.yaw - yaw) / 0.45,
    clientY: (elevation - BEARINGS.wide.side.elevation) / 0.45,
  };
  fireEvent.pointerDown(svg, pointer);
  fireEvent.pointerMove(svg, { ...pointer, ...to });
  fireEvent.pointerUp(svg, { ...pointer, ...to });
  fireEvent.click(svg, { ...to, detail: 1 });
}

test.each([
  BEARINGS.wide.side,
  { yaw: 150, elevation: 50 },
  { yaw: -40, elevation: 30 },
  { yaw: 250, elevation: 15 },
])('the rendered pieces are in true depth order through a move, seen from %o', async (bearing) => {
  const { progress } = mount({ move: fourthOff });
  turnTo(bearing);
  for (const value of sample(16, (share) => share)) {
    progress.set(value);
    await nextFrame();
    const order = all('[data-piece]', 'data-piece');
    const { crossings, wrong } = audit(
      order,
      choreograph(5, fourthOff).poseAt(value),
      cameraOf({ ...bearing, level: 1 }, false),
    );
    expect(crossings).toBeGreaterThan(8);
    expect(wrong).toEqual([]);
  }
});

test('each piece draws the level and the side that it is named for, over the plate and the tails', () => {
  mount({ rings: 1, position: 1 });
  const lowest = (piece) => {
    let [y, most] = [0, -Infinity];
    for (const command of all(`[data-piece="${piece} 1"] path`, 'd')[0].match(/[a-z][^a-z]*/gi)) {
      y = Number(command.match(/-?\d+/g).at(-1)) + (/^[a-z]/.test(command) ? y : 0);
      most = Math.max(most, y);
    }
    return most;
  };
  for (const part of ['back', 'post', 'front'])
    expect(lowest(`under ${part}`)).toBeGreaterThan(lowest(`above ${part}`));
  expect(lowest('above front')).toBeGreaterThan(lowest('above back'));
  expect(all('[data-piece], [data-part]', 'data-part').slice(0, 2)).toEqual(['tails', 'plate']);
});

test('a move and a turn are drawn without a render, and a turn is no press', async () => {
  const { progress, onRender, onPress, onTurn } = mount({
    move: fourthOff,
    position: fourthOff.after,
  });
  onRender.mockClear();
  const drawn = [root('data-drawn')];
  for (const value of [0.5, 1]) {
    progress.set(value);
    await nextFrame();
    drawn.push(root('data-drawn'));
  }
  expect(drawn).toEqual(['11100', 'moving', '10100']);

  const before = shapes(document);
  turnTo({ yaw: 70, elevation: 60 });
  await nextFrame();
  expect(shapes(document)).not.toEqual(before);
  expect([onRender, onPress, onTurn].map(({ mock }) => mock.calls.length)).toEqual([0, 0, 1]);
});

test.each([
  ['wide', 1280, 429],
  ['tall', 390, 322],
])(
  'the markup alone holds the picture that the live toy arrives at in a %s box',
  (shape, width, height) => {
    giveBox(width, height);
    const wanted = {
      rings: 9,
      position: 0b110101100,
      mirrored: true,
      drawnPosition: 0b110101100,
      names: shape === 'wide' ? { bar: 'Bar' } : null,
    };
    const built = document.createElement('div');
    vi.stubEnv('SSR', true);
    built.innerHTML = renderToStaticMarkup(<Toy {...propsWith(wanted)} />);
    vi.unstubAllEnvs();
    expect(built.querySelector('[style]')).toBeNull();

    mount({ view: 'tip', focus: { is: 'ring', ring: 2 } }).change({
      ...wanted,
      view: 'side',
      focus: { is: 'whole' },
    });
    const picture = built.querySelector(`svg svg[class*=${shape}]`);
    expect(root('viewBox')).toBe(picture.getAttribute('viewBox'));
    expect(shapes(document.querySelector('svg'))).toEqual(shapes(picture));
  },
);

test('asking for the same view again undoes a turn, at once under reduced motion', async () => {
  const { change } = mount();
  const home = shapes(document);
  turnTo({ yaw: 200, elevation: 70 });
  await nextFrame();
  change({ focus: { is: 'whole' } });
  expect(shapes(document)).not.toEqual(home);
  change({ viewRequest: 1 });
  expect(shapes(document)).toEqual(home);
});

test('a tall box gets the three-quarter view, unless the level one is asked for', () => {
  const slopes = () => {
    const [first, last] = ['5', '3'].map(
      (ring) => all(`[data-tag="${ring}"]`, 'transform')[0].match(/-?\d+/g)[1],
    );
    return first !== last;
  };
  giveBox(390, 335);
  const { change } = mount();
  expect(slopes()).toBe(true);
  change({ shape: 'wide' });
  expect(slopes()).toBe(false);
});

test('an explanation keeps one camera and each ring’s colour, and has new cues at each rest', async () => {
  const pair = moveBetween(0b111, 0b100);
  const { progress } = mount({ move: pair, focus: { is: 'explain', move: pair } });
  const [kept, cues] = [new Set(), new Set()];
  for (const rest of restsOf(pair)) {
    progress.set(rest.progress);
    await nextFrame();
    kept.add(
      [root('viewBox'), all('[data-part=bar] path', 'd'), all('[data-tag]', 'class')].join(),
    );
    cues.add(all('[data-mark=cue] path', 'd').join(''));
  }
  expect([kept.size, cues.size]).toEqual([1, 14]);
  expect([...cues].at(-1)).toBe('');
  expect(all('[data-tag]', 'data-tag')).toEqual(['2', '1']);
  expect(document.querySelector('[data-mark=inset] :is([data-hoop], [data-position])')).toBeNull();
});

test('no path is ever broken, however short a piece of wire becomes', () => {
  const fifthOff = moveBetween(0b11000, 0b01000);
  const { progress, change } = mount({ move: fifthOff, focus: { is: 'explain', move: fifthOff } });
  for (const value of [
    ...restsOf(fifthOff).map((rest) => rest.progress),
    ...sample(100, (share) => share),
  ]) {
    progress.set(value);
    change();
    expect(all('path', 'd').join()).not.toContain('NaN');
  }
});

test('rings that are picked out keep their numerals, and still differ when on and off', () => {
  mount({
    position: 0b00101,
    marked: 0b11,
  });
  const looks = ['1', '2', '3'].map((ring) => all(`[data-tag="${ring}"]`, 'class')[0]);
  expect(new Set(looks.filter(Boolean)).size).toBe(3);
});

test('the rings in the way and the next ring are marked', () => {
  mount({
    position: 0b10110,
    refusal: refusalOf(0b10110, 5),
    pointed: moveBetween(0b10110, 0b10111),
  });
  expect(all('[data-mark=blocking]', 'data-ring')).toEqual(['4', '3', '2']);
  expect(all('[data-mark=pointed]', 'data-ring')).toEqual(['1']);
});

test('each refusal makes its ring give and come back, but not under reduced motion', async () => {
  const { change } = mount({ position: 0b11111 });
  change({ refusal: refusalOf(0b11111, 5) });
  await nextFrame();
  await nextFrame();
  expect(root('data-drawn')).toBe('11111');
  for (const refusal of [refusalOf(0b11111, 5), refusalOf(0b11111, 5)]) {
    change({ refusal, reducedMotion: false });
    for (const drawn of ['moving', '11111']) {
      await vi.waitUntil(() => root('data-drawn') === drawn, { interval: 1, timeout: 20_000 });
    }
  }
});

test('to show an obstacle the bar is drawn back, and it goes home afterwards', () => {
  const { change } = mount({ focus: { is: 'obstacle', refusal: refusalOf(0b11100, 5) } });
  expect(root('data-drawn')).toBe('moving');
  expect(all('[data-tag]', 'data-tag')).toEqual(['5', '3']);
  expect(all('[data-mark=blocking]', 'data-ring')).toEqual(['3']);
  change({ focus: { is: 'whole' } });
  expect(root('data-drawn')).toBe('11100');
});

test.each([
  [16, 10.4],
  [24, 15.6],
])(
  'at a font size of %i px a numeral’s radius is %f px, and its button grows too',
  (em, radius) => {
    vi.spyOn(window, 'getComputedStyle').mockReturnValue({ fontSize: `${em}px` });
    giveBox(1600, 800);
    mount({ buttons: { label: 'Rings', nameOf: String } });
    const pixelsPerUnit = 800 / root('viewBox').split(' ')[3];
    const [, scale] = all('[data-tag]', 'transform')[0].match(/scale\((.*)\)/);
    expect(all('[data-tag] circle', 'r')[0] * scale * pixelsPerUnit).toBeCloseTo(radius, 0);
    expect(document.querySelector('button').style.width).toBe(`${2.75 * em}px`);
  },
);

test('the bracket’s name follows it, is no part of the toy, and goes with it', () => {
  const bracketName = { text: 'fill(4)', label: 'Why fill(4)?', onPress: vi.fn() };
  const { change, onPress } = mount({ bracket: 4, bracketName });
  const pill = screen.getByRole('button', { name: 'Why fill(4)?' });
  expect([pill.textContent, pill.dataset.procedure]).toEqual(['fill(4)', 'fill']);
  fireEvent.pointerDown(pill, { isPrimary: true });
  fireEvent.pointerUp(pill, { isPrimary: true });
  fireEvent.click(pill, { detail: 1 });
  expect([bracketName.onPress.mock.calls.length, onPress.mock.calls.length]).toEqual([1, 0]);

  const across = () => parseFloat(pill.style.getPropertyValue('--x'));
  const before = across();
  change({ bracket: 2 });
  expect(across()).toBeGreaterThan(before + 20);
  change({ bracket: 0 });
  expect(screen.queryByRole('button')).toBeNull();
});

test('another number of rings ends a zoom', async () => {
  const { change } = mount();
  const home = root('viewBox');
  fireEvent.wheel(document.querySelector('svg'), { ctrlKey: true, deltaY: -25 });
  await vi.waitUntil(() => root('viewBox') !== home);
  change({ rings: 6 });
  change({ rings: 5 });
  expect(root('viewBox')).toBe(home);
});
