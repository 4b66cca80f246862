// @vitest-environment jsdom
import { cleanup, createEvent, fireEvent, render } from '@testing-library/react';
import fc from 'fast-check';
import { motionValue } from 'framer-motion';
import { useState } from 'react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { moveOfRing } from '../../src/core/move';
import { cameraOf, project } from '../../src/toy/camera/camera';
import { BEARINGS } from '../../src/toy/focus';
import { circleOf, pointOn } from '../../src/toy/model/geometry';
import { restingPose } from '../../src/toy/model/pose';
import { Toy } from '../../src/toy/Toy';

const BOX = { left: 0, top: 0, width: 390, height: 360 };
const POSITION = 0b111;

beforeEach(() => {
  HTMLElement.prototype.setPointerCapture = () => {};
  HTMLElement.prototype.getBoundingClientRect = () => BOX;
});
afterEach(cleanup);

/** Answers every drag with its move, as the page does for a ring that can move. */
function Held({ rings, end, onPress, ...others }) {
  const [move, setMove] = useState(null);
  const drag = {
    begin: (ring) => setMove(moveOfRing(POSITION, ring)),
    to: () => {},
    end: (made) => (end(made), setMove(null)),
  };
  return (
    <Toy
      position={POSITION}
      drawnPosition={POSITION}
      move={rings === 3 ? move : null}
      refusal={null}
      mirrored={false}
      view="side"
      viewRequest={0}
      focus={{ is: 'whole' }}
      reducedMotion
      label="The toy"
      {...{ rings, drag, onPress, ...others }}
    />
  );
}

/** From the picture's units to the box's pixels. */
function fitOf(svg) {
  const [left, top, width, height] = svg.getAttribute('viewBox').split(' ').map(Number);
  const scale = Math.min(BOX.width / width, BOX.height / height);
  const onScreen = ([x, y]) => [
    BOX.width / 2 + (x - left - width / 2) * scale,
    BOX.height / 2 + (y - top - height / 2) * scale,
  ];
  return { scale, onScreen };
}

function numeralOf(svg, ring) {
  const transform = svg.querySelector(`[data-tag="${ring}"]`).getAttribute('transform');
  return fitOf(svg).onScreen(transform.match(/-?\d+/g).map(Number));
}

/** Three rings on a phone, with places on it in pixels, and a finger. */
function mount(others) {
  cleanup();
  const props = {
    end: vi.fn(),
    onPress: vi.fn(),
    onTurn: vi.fn(),
    progress: motionValue(0),
    ...others,
  };
  const { rerender } = render(<Held rings={3} {...props} />);
  const svg = document.querySelector('svg');
  const { scale, onScreen } = fitOf(svg);
  const camera = cameraOf(BEARINGS.tall.side, false);
  const wires = restingPose(3, POSITION).rings.flatMap((pose) =>
    Array.from({ length: 200 }, (_, at) =>
      onScreen(project(camera, pointOn(circleOf(pose), at / 30))),
    ),
  );
  const numerals = [1, 2, 3].map((ring) => numeralOf(svg, ring));
  const gap = (points, [x, y]) => Math.min(...points.map(([a, b]) => Math.hypot(a - x, b - y)));
  const touch = (type, [clientX, clientY], pointerId = 1, target = svg, time = 1) => {
    const pointer = {
      clientX,
      clientY,
      pointerId,
      pointerType: 'touch',
      isPrimary: pointerId === 1,
    };
    const event = createEvent[`pointer${type}`](target, pointer);
    fireEvent(target, Object.defineProperty(event, 'timeStamp', { value: time }));
  };
  return {
    svg,
    touch,
    numerals,
    setRings: (rings) => rerender(<Held rings={rings} {...props} />),
    /** How far a point is from the edge of the nearest wire or numeral. */
    beside: (point) => Math.min(gap(wires, point) - 59 * scale, gap(numerals, point) - 10),
    slide([x, y], across, down, pointerId = 1) {
      for (let step = 1; step <= 12; step++)
        touch('Move', [x + (across * step) / 12, y + (down * step) / 12], pointerId);
    },
    turned: () => props.onTurn.mock.calls.length > 0,
    pressed: () => props.onPress.mock.calls.flat(),
    moved: () =>
      props.end.mock.calls.some(([made]) => made) ||
      props.onPress.mock.calls.some(([ring]) => ring !== null),
  };
}

test.each([
  ['letting go', true, () => {}],
  ['a cancelled touch', false, (toy, at) => toy.touch('Cancel', at)],
  ['a second finger', false, (toy) => toy.touch('Down', [50, 50], 2)],
  [
    'a second finger beside the toy',
    false,
    (toy) => toy.touch('Down', [50, 500], 2, document.body),
  ],
  ['a return to the start', false, (toy, [x, y]) => toy.touch('Move', [x, y + 3])],
  ['a swerve to the side', false, (toy, [x, y]) => toy.touch('Move', [x - 230, y + 150])],
  ['a change of toy', false, (toy) => toy.setRings(4)],
])('after a full pull, %s makes the move: %s', (_, made, interrupt) => {
  const toy = mount();
  const [at] = toy.numerals;
  toy.touch('Down', at);
  toy.slide(at, 0, 150);
  interrupt(toy, at);
  toy.touch('Up', at);
  fireEvent.click(toy.svg, { detail: 1 });
  expect(toy.moved()).toBe(made);
});

test('of swipes, pans and pinches all over the picture, only a steep pull from a ring is a move', () => {
  const seen = { pulls: 0, others: 0 };
  const gesture = fc.record({
    kind: fc.constantFrom('swipe', 'swipe', 'swipe', 'pan', 'pinch', 'late pinch'),
    from: fc.tuple(fc.noBias(fc.nat(BOX.width)), fc.noBias(fc.nat(BOX.height))),
    degrees: fc.noBias(fc.oneof(fc.nat(359), fc.integer({ min: 50, max: 130 }))),
  });
  for (const { kind, from, degrees } of fc.sample(gesture, { seed: 22, numRuns: 500 })) {
    const toy = mount();
    const angle = (degrees * Math.PI) / 180;
    if (kind === 'pan')
      fireEvent.wheel(toy.svg, { ctrlKey: true, deltaY: -25, clientX: 300, clientY: 150 });
    // The other finger of a pinch is on the caption, before this one or after it.
    const finger = kind === 'pinch' ? 2 : 1;
    if (kind === 'pinch') toy.touch('Down', [200, 500], 1, document.body);
    toy.touch('Down', from, finger);
    if (kind === 'late pinch') toy.touch('Down', [200, 500], 2, document.body);
    toy.slide(from, 180 * Math.cos(angle), 180 * Math.sin(angle), finger);
    toy.touch('Up', from, finger);
    fireEvent.click(toy.svg, { detail: 1 });

    const sideways = Math.abs(180 * Math.cos(angle));
    const isPull = (spare) =>
      kind === 'swipe' && toy.beside(from) < 10 + spare && sideways < 60 + spare;
    if (isPull(1) && !(isPull(-1) && degrees < 180)) continue;
    expect(toy.moved(), `${kind} from ${from.join()} at ${degrees}°`).toBe(isPull(-1));
    seen[isPull(-1) ? 'pulls' : 'others']++;
  }
  expect(seen.pulls).toBeGreaterThan(8);
  expect(seen.others).toBeGreaterThan(400);
});

test.each([
  [15, [1, 3]],
  [400, []],
])('two thumbs that are down together for %i ms press %j', (overlap, pressed) => {
  const toy = mount();
  const [first, , third] = toy.numerals;
  toy.touch('Down', first, 1, toy.svg, 100);
  toy.touch('Down', third, 2, toy.svg, 160);
  toy.touch('Up', first, 1, toy.svg, 160 + overlap);
  toy.touch('Up', third, 2, toy.svg, 220 + overlap);
  expect(toy.pressed()).toEqual(pressed);
});

test('a pull that sets off sideways leaves the camera still, and is judged as a whole', () => {
  const toy = mount();
  const [[x, y]] = toy.numerals;
  const bar = () => toy.svg.querySelector('[data-part=bar] path').getAttribute('d');
  const before = bar();
  toy.touch('Down', [x, y]);
  toy.slide([x, y], -30, 4);
  toy.slide([x - 30, y + 4], 5, 56);
  toy.touch('Up', [x - 25, y + 60]);
  expect([toy.moved(), bar()]).toEqual([true, before]);
});

test.each([
  ['a swipe down is left to the page', [0, 120], { scrolls: true, turned: false, moved: false }],
  ['a swipe across turns the toy', [120, 0], { scrolls: false, turned: true, moved: false }],
  ['a tap moves a ring', [0, 0], { scrolls: true, turned: false, moved: true }],
])('where the page may scroll, %s', (_, [across, down], outcome) => {
  const toy = mount({ letsPageScroll: true });
  const [at] = toy.numerals;
  toy.touch('Down', at);
  toy.slide(at, across, down);
  const scrolls = fireEvent.touchMove(toy.svg);
  toy.touch('Up', at);
  fireEvent.click(toy.svg, { detail: 1 });
  expect({ scrolls, turned: toy.turned(), moved: toy.moved() }).toEqual(outcome);
});

test('a ring that is dragged just to its new place stays there', () => {
  const [[, lowered]] = mount({ steadyNumerals: true, position: 0b110 }).numerals;
  const toy = mount();
  const [[x, y]] = toy.numerals;
  toy.touch('Down', [x, y]);
  toy.slide([x, y], 0, lowered - y);
  toy.touch('Up', [x, lowered]);
  expect([toy.moved(), toy.pressed()]).toEqual([true, []]);
});

test('a tap counts while a thumb rests elsewhere on the page', () => {
  const toy = mount();
  const [at] = toy.numerals;
  toy.touch('Down', [20, 600], 1, document.body);
  toy.touch('Down', at, 2);
  toy.touch('Up', at, 2);
  expect([toy.pressed(), toy.turned()]).toEqual([[1], false]);
});

test('a pen that was lifted just outside the toy does not turn it as it hovers', () => {
  const toy = mount();
  const pen = { pointerId: 1, pointerType: 'pen', isPrimary: true, clientX: 2, clientY: 2 };
  fireEvent.pointerDown(toy.svg, { ...pen, buttons: 1 });
  fireEvent.pointerUp(document.body, { ...pen, clientY: -2 });
  fireEvent.pointerMove(toy.svg, { ...pen, clientX: 90, buttons: 0 });
  expect(toy.turned()).toBe(false);
});

test.each([
  ['pointed', { pointed: moveOfRing(POSITION, 1) }],
  ['blocking', { inTheWay: 0b1 }],
  ['tick', { ticked: 0b1 }],
  ['way', { movable: [1] }],
])('a tap on ring 1’s %s mark is on ring 1, though it lies over ring 2', (mark, props) => {
  const toy = mount(props);
  const [, [x, y]] = toy.numerals;
  const drawn = toy.svg.querySelector(`[data-mark=${mark}]`);
  drawn.getBoundingClientRect = () => new DOMRect(x - 5, y - 5, 10, 10);
  toy.touch('Down', [x, y]);
  toy.touch('Up', [x, y]);
  fireEvent.click(toy.svg, { detail: 1 });
  expect(toy.pressed()).toEqual([1]);
});
