/** Gives the focus to the first of these `data-focus` controls that is on the page. */
export function focusFirst(...names: string[]): void {
  names
    .map((name) => document.querySelector<HTMLElement>(`[data-focus="${name}"]`))
    .find((control) => control !== null)
    ?.focus({ preventScroll: true });
}
