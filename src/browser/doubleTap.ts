const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 24;
const CONTROLS = 'button, input, select, label, [role=option], [role=img], dialog';

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly time: number;
  readonly control: Element | null;
  /** How many taps in a row this one makes. */
  readonly count: number;
}

function controlOf(target: EventTarget | null): Element | null {
  if (!(target instanceof Element)) return null;
  // The toy is one control, though its numerals move with their rings.
  return target.closest('[data-one-control]') ?? target.closest(CONTROLS);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Makes a double tap one tap in the two cases where its second half does harm: when something else
 * has taken the place of what was tapped, and on a control marked `data-once`. A third tap shows
 * that the person means to go fast, and then the second counts after all.
 */
export function guardDoubleTaps(signal: AbortSignal): void {
  let last: Tap | null = null;
  /**
   * The earlier tap, if the present press comes soon enough and near enough to be its second half.
   */
  let repeated: Tap | null = null;
  let byMouse = false;

  function isDisplaced(): boolean {
    if (!repeated?.control) return false;
    return controlOf(document.elementFromPoint(repeated.x, repeated.y)) !== repeated.control;
  }

  function onPointerDown({ clientX, clientY, timeStamp, pointerType }: PointerEvent): void {
    byMouse = pointerType === 'mouse';
    const near = last && Math.hypot(clientX - last.x, clientY - last.y) < DOUBLE_TAP_PX;
    repeated = last && near && timeStamp - last.time < DOUBLE_TAP_MS ? last : null;
  }

  // Sliders and fields answer as the press lands, before any click.
  function onPress(event: UIEvent): void {
    // A mouse counts its own clicks, by its owner's setting. Not every touch screen does.
    if (byMouse && event.detail < 2) repeated = null;
    if (isDisplaced()) swallow(event);
  }

  function onClick(event: MouseEvent): void {
    // From the keyboard, a label, or the make-up press below.
    if (event.detail === 0) return;
    const displaced = isDisplaced();
    const control = controlOf(event.target);
    const count = repeated?.control === control ? repeated.count + 1 : 1;
    repeated = null;
    if (displaced) return swallow(event);
    last = { x: event.clientX, y: event.clientY, time: event.timeStamp, control, count };
    if (!control?.closest('[data-once]')) return;
    if (count === 2) swallow(event);
    if (count === 3) control.dispatchEvent(new MouseEvent('click', { bubbles: true }));
  }

  const options = { signal, capture: true, passive: false };
  document.addEventListener('pointerdown', onPointerDown, options);
  document.addEventListener('touchstart', onPress, options);
  document.addEventListener('mousedown', onPress, options);
  document.addEventListener('click', onClick, options);
}
