import { clamp } from 'framer-motion';
import { UNIT } from '../camera/camera';
import { scaleIn } from '../camera/framing';
import type { Spot } from '../camera/rig';
import type { Director } from '../director';
import { restingPose } from '../model/pose';
import { ringNear, type Gap } from './reach';
import { beginRingDrag, type HandProps, type RingDrag } from './ringDrag';

type Point = readonly [x: number, y: number];

/** A pointer that is down, and has not yet gone anywhere. */
interface Press {
  readonly is: 'pressing';
  readonly pointer: number;
  readonly from: Point;
  readonly time: number;
  /** The ring that a tap here means, and the one that a drag from here would pull. */
  readonly tapped: number | null;
  readonly held: number | null;
  /** It has slid or met another finger, so the browser may send no click for it. */
  readonly isUnclicked?: true;
}

/**
 * What the hand is doing. It lasts until the click, since a browser ends a drag with a click too.
 */
type Gesture =
  | { readonly is: 'none' | 'looking' | 'spent' }
  | Press
  /** Either two thumbs that tap in turn, or the start of a pinch. */
  | { readonly is: 'overlapping'; readonly first: Press; readonly second: Press }
  /** A drag that began on a ring. It takes hold once it goes more up or down than sideways. */
  | { readonly is: 'pulling'; readonly from: Point; readonly ring: number; drag?: RingDrag };

/** In pixels: how far a press may stray, and how far beside a wire it may land. */
const MOUSE = { slop: 10, reach: 12 };
const FINGER = { slop: 14, reach: 20 };
/** A pull starts this near to a wire or a numeral. */
const PULL_REACH = 10;
/** A drag from a ring that goes this far sideways turns the toy after all. */
const SIDEWAYS = 60;
/** Where no ring can be pulled, a finger has no reason to slide a little but clumsiness. */
const CLUMSY_SLOP = 24;
/** A browser may send no click for a touch that has slid further than this. */
const CLICK_SLOP = 8;
/** Two fingers that are down together for longer than this are not tapping. */
const OVERLAP_MS = 80;
const DEGREES_PER_PIXEL = 0.45;

const pointOf = ({ clientX, clientY }: MouseEvent): Point => [clientX, clientY];
const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
const middle = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
const pointerOf = ({ pointerType }: PointerEvent): typeof MOUSE =>
  pointerType === 'mouse' ? MOUSE : FINGER;

function ringNamedBy({ target }: Event): number | null {
  const button = target instanceof Element && target.closest('button[data-ring]');
  return button ? Number(button.getAttribute('data-ring')) : null;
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

  const scale = (): number => scaleIn(director.scene.get().frame, box.getBoundingClientRect());

  /** The bracket's name is a button of its own. */
  function isOnToy({ target }: Event): boolean {
    const isWithin = target instanceof Element && box.contains(target);
    return isWithin && !target.closest('button:not([data-ring])');
  }

  function spotOf([x, y]: Point): Spot {
    const { frame } = director.scene.get();
    const rect = box.getBoundingClientRect();
    return [
      (x - rect.left - rect.width / 2) / scale() / frame.width,
      (y - rect.top - rect.height / 2) / scale() / frame.height,
    ];
  }

  /** Whatever is drawn for a ring belongs to it. The mark that is painted last comes first. */
  function gapsToMarks(event: PointerEvent): Gap[] {
    const pixelsPerUnit = scale();
    return [...box.querySelectorAll('[data-mark][data-ring]')].reverse().map((mark) => {
      const { left, top, right, bottom, width } = mark.getBoundingClientRect();
      const gap = distance(pointOf(event), middle([left, top], [right, bottom])) - width / 2;
      return [Number(mark.getAttribute('data-ring')), Math.max(0, gap) / pixelsPerUnit];
    });
  }

  /** By the place, since a browser bends a touch toward whichever element it thinks was meant. */
  function ringBy(event: PointerEvent, pixels: number, posts: boolean): number | null {
    const { rings, position, move } = props();
    const scene = director.scene.get();
    const { x, y, width, height } = scene.frame;
    const [across, down] = spotOf(pointOf(event));
    const at = [x + across * width, y + down * height, 0] as const;
    // Both of the moving ring's places are its own.
    const positions = move ? [position, move.before] : [position];
    const resting = positions.map((each) => restingPose(rings, each));
    return ringNear(
      scene,
      { at, reach: pixels / scale(), posts, marks: gapsToMarks(event) },
      resting,
    );
  }

  function ringAt(event: PointerEvent): number | null {
    const near = meansButton(event) ? null : ringBy(event, pointerOf(event).reach, true);
    return near ?? ringNamedBy(event);
  }

  /** Whatever the hand was doing is over. Only a pull that is not cancelled can make a move. */
  function spend(cancelled = true): void {
    const ended = gesture;
    gesture = { is: 'spent' };
    if (ended.is === 'pulling') ended.drag?.release(cancelled);
  }

  function beginLooking(): void {
    spend();
    const { onTurn } = props();
    if (!onTurn) return;
    gesture = { is: 'looking' };
    director.setTurningByHand(true);
    onTurn();
  }

  function onDown(event: PointerEvent): void {
    if (!isOnToy(event)) {
      // A second finger, anywhere else on the page, ends a press or a pull with no move.
      if (pointers.size > 0) spend();
      return;
    }
    if (event.button !== 0) return;
    if (event.isPrimary) pointers.clear();
    const press: Press = {
      is: 'pressing',
      pointer: event.pointerId,
      from: pointOf(event),
      time: event.timeStamp,
      tapped: ringAt(event),
      held: ringBy(event, PULL_REACH, false),
    };
    pointers.set(press.pointer, press.from);
    if (event.isPrimary) {
      spend();
      gesture = press;
    } else if (pointers.size === 1) {
      // A thumb rests elsewhere on the page. This may be a tap, or half a pinch, but not a pull.
      gesture = { ...press, held: null, isUnclicked: true };
    } else if (gesture.is === 'pressing' && pointers.size === 2) {
      gesture = { is: 'overlapping', first: gesture, second: press };
    } else {
      beginLooking();
    }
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

  /** A press that strays too far becomes a pull if it began on a ring, and otherwise a turn. */
  function stray(press: Press, event: PointerEvent): void {
    const { drag, letsPageScroll } = props();
    const slop = event.pointerType === 'mouse' || drag ? pointerOf(event).slop : CLUMSY_SLOP;
    const strayed = distance(press.from, pointOf(event));
    if (strayed > CLICK_SLOP) gesture = { ...press, isUnclicked: true };
    if (strayed <= slop) return;
    const scrolls = letsPageScroll && event.pointerType !== 'mouse';
    const [x, y] = press.from;
    if (scrolls && Math.abs(event.clientY - y) > Math.abs(event.clientX - x)) return spend();
    box.setPointerCapture(press.pointer);
    // Close up, wires are everywhere, so every drag pans.
    if (press.held === null || !drag || scrolls || director.isZoomed()) beginLooking();
    else gesture = { is: 'pulling', from: press.from, ring: press.held };
  }

  function pull(pulling: Extract<Gesture, { is: 'pulling' }>, [x, y]: Point): void {
    const sideways = Math.abs(x - pulling.from[0]);
    const rise = pulling.from[1] - y;
    if (sideways >= SIDEWAYS) return beginLooking();
    if (!pulling.drag && Math.abs(rise) > sideways) {
      const unit = -director.scene.get().camera.down[1] * UNIT * scale();
      pulling.drag = beginRingDrag(pulling.ring, unit, props, director.tug);
    }
    pulling.drag?.pull(rise);
  }

  function onMove(event: PointerEvent): void {
    const { pointerId: pointer } = event;
    const before = pointers.get(pointer);
    const now = pointOf(event);
    if (!before) return void box.toggleAttribute('data-over-ring', ringAt(event) !== null);
    // A mouse or a pen came up outside the toy, before the pointer was captured.
    if (event.pointerType !== 'touch' && event.buttons === 0) return onEnd(event);
    pointers.set(pointer, now);

    if (gesture.is === 'overlapping') {
      const { from } = pointer === gesture.first.pointer ? gesture.first : gesture.second;
      if (distance(from, now) > CLICK_SLOP) beginLooking();
    }
    if (gesture.is === 'pressing') stray(gesture, event);
    if (gesture.is === 'pulling') pull(gesture, now);
    if (gesture.is === 'looking')
      look(before, now, [...pointers].find(([id]) => id !== pointer)?.[1]);
  }

  function onEnd({ pointerId, type, timeStamp }: PointerEvent): void {
    if (!pointers.delete(pointerId)) return;
    if (pointers.size === 0) director.setTurningByHand(false);
    const ended = gesture;
    const isLifted = type === 'pointerup';
    if (ended.is === 'looking' || (isLifted && ended.is === 'pressing' && !ended.isUnclicked))
      return;
    spend(!isLifted);
    if (!isLifted) return;
    if (ended.is === 'pressing') props().onPress(ended.tapped);
    if (ended.is !== 'overlapping') return;
    const { first, second } = ended;
    if (pointerId !== first.pointer || timeStamp - second.time > OVERLAP_MS) return;
    gesture = { ...second, isUnclicked: true };
    props().onPress(first.tapped);
  }

  function onClick(event: MouseEvent): void {
    if (!isOnToy(event)) return;
    // A key or a screen reader presses a button without a pointer.
    if (event.detail === 0 || gesture.is === 'none') props().onPress(ringNamedBy(event));
    else if (gesture.is === 'pressing' && pointers.size === 0) props().onPress(gesture.tapped);
    if (pointers.size === 0) gesture = { is: 'none' };
  }

  /** A trackpad's pinch arrives as a wheel with Ctrl held. A plain wheel is the page's. */
  function onWheel(event: WheelEvent): void {
    const { onTurn } = props();
    if (!event.ctrlKey || !onTurn) return;
    event.preventDefault();
    const spot = spotOf(pointOf(event));
    director.zoom(Math.exp(-clamp(-25, 25, event.deltaY) / 100), spot, spot);
    onTurn();
  }

  /** Even with nothing to scroll, Chromium makes a fling of a flick, and the next tap only stops it. */
  function onTouchMove(event: TouchEvent): void {
    const awaitsClick = gesture.is === 'pressing' && !gesture.isUnclicked;
    const mayScroll = props().letsPageScroll && gesture.is !== 'looking';
    if (!awaitsClick && !mayScroll && event.cancelable) event.preventDefault();
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false, capture: true };
  document.addEventListener('pointerdown', onDown, options);
  box.addEventListener('pointermove', onMove, options);
  box.addEventListener('pointerup', onEnd, options);
  box.addEventListener('pointercancel', onEnd, options);
  box.addEventListener('touchmove', onTouchMove, options);
  box.addEventListener('click', onClick, options);
  box.addEventListener('wheel', onWheel, options);
  return () => {
    listening.abort();
    director.setTurningByHand(false);
    spend();
  };
}
