let focusHasBeenUsed = false;

export function watchFocus(signal: AbortSignal): void {
  document.addEventListener('focusin', () => (focusHasBeenUsed = true), { signal, once: true });
}

/** A ref for a control that takes the focus as it appears, if whatever had it has just gone. */
export function catchFocus(control: HTMLElement | null): void {
  const dropped = focusHasBeenUsed && document.activeElement === document.body;
  if (dropped) control?.focus({ preventScroll: true });
}

/** For a button that goes away when it is pressed: the focus goes to the screen's main control. */
export function focusMainControl(): void {
  document.querySelector<HTMLElement>('[data-main]')?.focus({ preventScroll: true });
}
