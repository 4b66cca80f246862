import { clamp } from 'framer-motion';
import { UNIT } from '../camera/camera';
import type { Spot } from '../camera/rig';
import type { Director } from '../director';
import type { Vector } from '../model/geometry';
import { ringNear } from './reach';
import { beginRingDrag, type DragProps, type RingDrag } from './ringDrag';

export interface GestureProps extends DragProps {
  readonly onPress: (ring: number | null) => void;
  readonly onTurn: () => void;
}

type Point = readonly [x: number, y: number];

type Gesture =
  | { readonly is: 'none' }
  | { readonly is: 'pressing'; readonly from: Point; readonly ring: number | null }
  | { readonly is: 'turning' }
  | { readonly is: 'pulling'; readonly fromY: number; readonly drag: RingDrag };

/** A pointer that strays less than this many pixels is a press. */
const SLOP = { mouse: 4, finger: 9 };
const DEGREES_PER_PIXEL = 0.45;
/** Pixels to a unit of height: the ring keeps under the finger, unless that would be fiddly or far. */
const PULL_SCALE = { least: 26, most: 75 };

const pointOf = ({ clientX, clientY }: MouseEvent): Point => [clientX, clientY];
const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
const middle = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

/** Reads presses, turns, pinches and pulls on the toy. Returns the way to stop. */
export function watchGestures(
  svg: SVGSVGElement,
  director: Director,
  props: () => GestureProps,
): () => void {
  const pointers = new Map<number, Point>();
  let gesture: Gesture = { is: 'none' };
  /** A browser ends a drag with a click too. */
  let dragged = false;

  /** Pixels to an SVG unit, as the browser has fitted the frame. */
  function scale(): number {
    const { width, height } = svg.getBoundingClientRect();
    const { frame } = director.scene.get();
    return Math.min(width / frame.width, height / frame.height);
  }

  function spotOf([x, y]: Point): Spot {
    const { left, top, width, height } = svg.getBoundingClientRect();
    const { frame } = director.scene.get();
    return [
      (x - left - width / 2) / scale() / frame.width,
      (y - top - height / 2) / scale() / frame.height,
    ];
  }

  function ringAt(event: MouseEvent): number | null {
    const hit = event.target instanceof Element && event.target.closest('[data-ring]');
    if (hit) return Number(hit.getAttribute('data-ring'));
    const scene = director.scene.get();
    const { x, y, width, height } = scene.frame;
    const [across, down] = spotOf(pointOf(event));
    const point: Vector = [x + across * width, y + down * height, 0];
    return ringNear(scene, point);
  }

  function beginTurn(): void {
    dragged = true;
    gesture = { is: 'turning' };
    props().onTurn();
  }

  function onDown(event: PointerEvent): void {
    if (event.button !== 0 || gesture.is === 'pulling') return;
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, pointOf(event));
    if (pointers.size > 1) return beginTurn();
    dragged = false;
    gesture = { is: 'pressing', from: pointOf(event), ring: ringAt(event) };
  }

  function onMove(event: PointerEvent): void {
    const { pointerId: pointer, pointerType } = event;
    const [before, now] = [pointers.get(pointer), pointOf(event)];
    if (!before) return void svg.toggleAttribute('data-over-ring', ringAt(event) !== null);
    // The button came up outside the toy, before the pointer was captured.
    if (pointerType === 'mouse' && event.buttons === 0) return onEnd(event);

    if (gesture.is === 'pressing') {
      const { from, ring } = gesture;
      if (distance(from, now) < (pointerType === 'mouse' ? SLOP.mouse : SLOP.finger)) return;
      svg.setPointerCapture(pointer);
      dragged = true;
      if (ring === null || !props().drag) beginTurn();
      else gesture = { is: 'pulling', fromY: from[1], drag: beginRingDrag(ring, props) };
    }
    pointers.set(pointer, now);

    if (gesture.is === 'pulling') {
      const pixels = -director.scene.get().camera.down[1] * UNIT * scale();
      return gesture.drag.pull(
        (gesture.fromY - now[1]) / clamp(PULL_SCALE.least, PULL_SCALE.most, pixels),
      );
    }
    const other = [...pointers].find(([id]) => id !== pointer)?.[1];
    if (other) {
      const factor = distance(now, other) / distance(before, other);
      if (Number.isFinite(factor))
        director.zoom(factor, spotOf(middle(before, other)), spotOf(middle(now, other)));
    } else {
      director.turn(
        (before[0] - now[0]) * DEGREES_PER_PIXEL,
        (now[1] - before[1]) * DEGREES_PER_PIXEL,
      );
    }
  }

  function onEnd({ pointerId, type }: PointerEvent): void {
    if (!pointers.delete(pointerId) || pointers.size > 0) return;
    const ended = gesture;
    gesture = { is: 'none' };
    if (ended.is === 'pulling') ended.drag.release(type !== 'pointerup');
  }

  function onClick(event: MouseEvent): void {
    if (!dragged) props().onPress(ringAt(event));
    dragged = false;
  }

  /** A trackpad's pinch arrives as a wheel with Ctrl held. A plain wheel is the page's. */
  function onWheel(event: WheelEvent): void {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const spot = spotOf(pointOf(event));
    director.zoom(Math.exp(-clamp(-25, 25, event.deltaY) / 100), spot, spot);
    props().onTurn();
  }

  /** Even with nothing to scroll, Chromium makes a fling of a flick, and the next tap only stops it. */
  function onTouchMove(event: TouchEvent): void {
    if (dragged && event.cancelable) event.preventDefault();
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  svg.addEventListener('pointerdown', onDown, options);
  svg.addEventListener('pointermove', onMove, options);
  svg.addEventListener('pointerup', onEnd, options);
  svg.addEventListener('pointercancel', onEnd, options);
  svg.addEventListener('touchmove', onTouchMove, options);
  svg.addEventListener('click', onClick, options);
  svg.addEventListener('wheel', onWheel, options);
  return () => {
    listening.abort();
    if (gesture.is === 'pulling') gesture.drag.release(true);
  };
}
