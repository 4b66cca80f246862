import { clamp } from 'framer-motion';
import { UNIT } from '../camera/camera';
import { scaleIn } from '../camera/framing';
import type { Spot } from '../camera/rig';
import type { Director } from '../director';
import { restingPose } from '../model/pose';
import type { Scene } from '../picture/scene';
import { ringNear } from './reach';
import { beginRingDrag, type HandProps, type RingDrag } from './ringDrag';

type Point = readonly [x: number, y: number];

/** It outlasts its pointers, since a browser ends a drag with a click too. */
type Gesture =
  | { readonly is: 'none' }
  | {
      readonly is: 'pressing';
      readonly from: Point;
      readonly ring: number | null;
      /** The ring that a steep drag from here would pull. */
      readonly held: number | null;
      readonly slid?: true;
    }
  | { readonly is: 'looking' }
  /** `travel` is the furthest that it has gone up or down. */
  | { readonly is: 'pulling'; readonly from: Point; readonly drag: RingDrag; travel: number }
  | { readonly is: 'spent' };

/** In pixels: how far a press may stray, and how far beside a wire it may land. */
const MOUSE = { slop: 4, reach: 12 };
const FINGER = { slop: 14, reach: 20 };
/** A pull starts this near to a wire or a numeral, and steeper than 60°. */
const PULL_REACH = 10;
const PULL_SLOPE = Math.tan(Math.PI / 3);
/** Where no ring can be pulled, a finger has no reason to slide a little but clumsiness. */
const CLUMSY_SLOP = 24;
/** A browser may send no click for a touch that has slid further than this. */
const CLICK_SLOP = 8;
/** A press this soon after another was aimed at the picture as it was then. */
const AIMING_MS = 450;
const DEGREES_PER_PIXEL = 0.45;
/** Pixels to a unit of height: the ring keeps under the finger, unless that would be fiddly or far. */
const PULL_SCALE = { least: 26, most: 75 };

const pointOf = ({ clientX, clientY }: MouseEvent): Point => [clientX, clientY];
const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
const middle = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
const pointerOf = ({ pointerType }: PointerEvent): typeof MOUSE =>
  pointerType === 'mouse' ? MOUSE : FINGER;

function ringNamedBy({ target }: Event): number | null {
  const named = target instanceof Element && target.closest('[data-ring]');
  return named ? Number(named.getAttribute('data-ring')) : null;
}

/**
 * An assistive tool presses the very middle of a button, which may be a frame behind its ring. And
 * the button of a ring that is out of view does not stand on that ring at all.
 */
function meansButton(event: PointerEvent): boolean {
  if (!(event.target instanceof HTMLButtonElement)) return false;
  const { left, top, right, bottom } = event.target.getBoundingClientRect();
  const isOnMiddle = distance(pointOf(event), middle([left, top], [right, bottom])) < 2;
  return isOnMiddle || event.target.hasAttribute('data-away');
}

/** Reads presses, turns, pinches and pulls on the toy and its buttons. Returns the way to stop. */
export function watchGestures(box: HTMLElement, director: Director, props: HandProps): () => void {
  const pointers = new Map<number, Point>();
  let gesture: Gesture = { is: 'none' };
  /** The portrait at the last press, which sets the camera easing to the moves' frame. */
  let aimed: (Scene & { readonly time: number }) | null = null;

  const scale = (): number => scaleIn(director.scene.get().frame, box.getBoundingClientRect());

  function spotOf([x, y]: Point, frame = director.scene.get().frame): Spot {
    const rect = box.getBoundingClientRect();
    const pixels = scaleIn(frame, rect);
    return [
      (x - rect.left - rect.width / 2) / pixels / frame.width,
      (y - rect.top - rect.height / 2) / pixels / frame.height,
    ];
  }

  /** By the place, since a browser bends a touch toward whichever element it thinks was meant. */
  function ringBy(event: PointerEvent, pixels: number, posts: boolean): number | null {
    const { rings, position, move } = props();
    const scene = director.scene.get();
    const isLate = aimed?.camera === scene.camera && event.timeStamp - aimed.time < AIMING_MS;
    const { frame } = aimed && isLate ? aimed : scene;
    const { x, y, width, height } = frame;
    const [across, down] = spotOf(pointOf(event), frame);
    const at = [x + across * width, y + down * height, 0] as const;
    const resting = [...new Set(move ? [position, move.after, move.before] : [])].map((each) =>
      restingPose(rings, each),
    );
    return ringNear(scene, { at, reach: pixels / scale(), posts }, resting);
  }

  function ringAt(event: PointerEvent): number | null {
    const near = meansButton(event) ? null : ringBy(event, pointerOf(event).reach, true);
    return near ?? ringNamedBy(event);
  }

  function endPull(cancelled: boolean): void {
    if (gesture.is !== 'pulling') return;
    const { drag } = gesture;
    gesture = { is: 'spent' };
    drag.release(cancelled);
  }

  function beginLooking(): void {
    gesture = { is: 'looking' };
    aimed = null;
    director.hold(true);
    props().onTurn();
  }

  function onDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    if (event.isPrimary) pointers.clear();
    const from = pointOf(event);
    pointers.set(event.pointerId, from);
    // The other finger of a pinch may have landed beside the toy.
    if (!event.isPrimary) return beginLooking();
    gesture = { is: 'pressing', from, ring: ringAt(event), held: ringBy(event, PULL_REACH, false) };
    aimed = props().portrait ? { ...director.scene.get(), time: event.timeStamp } : null;
  }

  /** A second finger, anywhere on the page, ends a press or a pull with no move. */
  function onAnyDown(): void {
    endPull(true);
    if (pointers.size > 0) gesture = { is: 'spent' };
  }

  function beginDrag(ring: number | null, from: Point, to: Point): void {
    const isSteep = Math.abs(to[1] - from[1]) > PULL_SLOPE * Math.abs(to[0] - from[0]);
    // Close up, wires are everywhere, so every drag pans.
    if (ring === null || !isSteep || director.isZoomed() || !props().drag) return beginLooking();
    gesture = { is: 'pulling', from, travel: 0, drag: beginRingDrag(ring, props, director.tug) };
  }

  function look(before: Point, now: Point, other: Point | undefined): void {
    if (other) {
      const factor = distance(now, other) / distance(before, other);
      if (Number.isFinite(factor))
        director.zoom(factor, spotOf(middle(before, other)), spotOf(middle(now, other)));
    } else if (director.isZoomed()) {
      director.zoom(1, spotOf(before), spotOf(now));
    } else {
      director.turn(
        (before[0] - now[0]) * DEGREES_PER_PIXEL,
        (now[1] - before[1]) * DEGREES_PER_PIXEL,
      );
    }
  }

  function onMove(event: PointerEvent): void {
    const { pointerId: pointer, pointerType } = event;
    const [before, now] = [pointers.get(pointer), pointOf(event)];
    if (!before) return void box.toggleAttribute('data-over-ring', ringAt(event) !== null);
    // The button came up outside the toy, before the pointer was captured.
    if (pointerType === 'mouse' && event.buttons === 0) return onEnd(event);
    pointers.set(pointer, now);

    if (gesture.is === 'pressing') {
      const slop = pointerType === 'mouse' || props().drag ? pointerOf(event).slop : CLUMSY_SLOP;
      const strayed = distance(gesture.from, now);
      if (strayed > CLICK_SLOP) gesture = { ...gesture, slid: true };
      if (strayed < slop) return;
      box.setPointerCapture(pointer);
      beginDrag(gesture.held, gesture.from, now);
    }
    if (gesture.is === 'pulling') {
      gesture.travel = Math.max(gesture.travel, Math.abs(now[1] - gesture.from[1]));
      if (Math.abs(now[0] - gesture.from[0]) >= gesture.travel) {
        endPull(true);
        beginLooking();
      }
    }
    if (gesture.is === 'looking') {
      look(before, now, [...pointers].find(([id]) => id !== pointer)?.[1]);
    } else if (gesture.is === 'pulling') {
      const pixels = -director.scene.get().camera.down[1] * UNIT * scale();
      gesture.drag.pull(
        (gesture.from[1] - now[1]) / clamp(PULL_SCALE.least, PULL_SCALE.most, pixels),
      );
    }
  }

  function onEnd({ pointerId, type }: PointerEvent): void {
    if (!pointers.delete(pointerId)) return;
    if (pointers.size === 0) director.hold(false);
    endPull(type !== 'pointerup');
    if (type !== 'pointerup' || gesture.is !== 'pressing' || !gesture.slid) return;
    props().onPress(gesture.ring);
    gesture = { is: 'spent' };
  }

  function onClick(event: MouseEvent): void {
    // A key or a screen reader presses a button without a pointer.
    if (event.detail === 0 || gesture.is === 'none') props().onPress(ringNamedBy(event));
    else if (gesture.is === 'pressing') props().onPress(gesture.ring);
    if (pointers.size === 0) gesture = { is: 'none' };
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
    if ((gesture.is !== 'pressing' || gesture.slid) && event.cancelable) event.preventDefault();
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false, capture: true };
  document.addEventListener('pointerdown', onAnyDown, options);
  box.addEventListener('pointerdown', onDown, options);
  box.addEventListener('pointermove', onMove, options);
  box.addEventListener('pointerup', onEnd, options);
  box.addEventListener('pointercancel', onEnd, options);
  box.addEventListener('touchmove', onTouchMove, options);
  box.addEventListener('click', onClick, options);
  box.addEventListener('wheel', onWheel, options);
  return () => {
    listening.abort();
    director.hold(false);
    endPull(true);
  };
}
