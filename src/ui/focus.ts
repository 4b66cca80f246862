import { dispatch, type Transition } from '../store/store';

let focusHasBeenUsed = false;

export function watchFocus(signal: AbortSignal): void {
  document.addEventListener('focusin', () => (focusHasBeenUsed = true), { signal, once: true });
}

/** A ref for a control that takes the focus as it appears, if whatever had it has just gone. */
export function catchFocus(control: HTMLElement | null): void {
  const dropped = focusHasBeenUsed && document.activeElement === document.body;
  if (dropped) control?.focus({ preventScroll: true });
}

/** Closing it natively, rather than just removing it, gives the focus back to what opened it. */
function closeDialog(): void {
  document.querySelector<HTMLDialogElement>('dialog[open]')?.close();
}

export function focusMain(): void {
  document.querySelector<HTMLElement>('[data-main]')?.focus({ preventScroll: true });
}

/** For a button that goes away when it is pressed: the focus goes to the screen's main control. */
export function dispatchAndRefocus<Args extends unknown[]>(
  transition: Transition<Args>,
  ...args: Args
): void {
  closeDialog();
  dispatch(transition, ...args);
  focusMain();
}
