const CONTROLS = 'button, input, select, summary, label, [tabindex]';
const TEXT_FIELDS = 'input[type=text], textarea';
const USES_SPACE = 'button, select, summary, [type=radio], [type=checkbox]';
const USES_ENTER = 'button, select, summary';
const USES_ARROWS = 'select, [type=range], [type=radio], [role=tab], [role=listbox]';

/** Whether a control that was reached by keyboard has its own use for a key. */
function keepsKey(control: Element, key: string): boolean {
  if (key === ' ') return control.matches(USES_SPACE);
  if (key === 'Enter') return control.matches(USES_ENTER);
  return control.matches(/^(Arrow|Home|End)/.test(key) ? USES_ARROWS : 'select');
}

/** Some presenters' clickers send these. A page or a panel that scrolls needs them for that. */
const CLICKER_ARROWS: Partial<Record<string, string>> = {
  ArrowDown: 'PageDown',
  ArrowUp: 'PageUp',
};

function scrolls(box: Element | null): boolean {
  return Boolean(box && box.scrollHeight > box.clientHeight + 1);
}

/** Safari marks the key that ends a composition only by its code. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

/** What a key stands for, whatever the layout: on AZERTY the digits' own keys give & é " ' ( - è _ ç. */
function nameOf({ key, code, shiftKey, ctrlKey, metaKey }: KeyboardEvent): string | null {
  if (ctrlKey || metaKey) return key.toLowerCase() === 'z' && !shiftKey ? 'Undo' : null;
  if (/^Digit[1-9]$/.test(code) && !shiftKey) return code.slice(-1);
  if (/^[-_]$/.test(key) || (code === 'Minus' && key === ')')) return '−';
  return key === '=' ? '+' : key.length === 1 ? key.toUpperCase() : key;
}

export interface KeyPress {
  readonly name: string;
  readonly isRepeat: boolean;
  /** The focused control would do something with it, if the page does not. */
  readonly hasOwnUse: boolean;
}

/** Passes on each key that no field, dialog or control needs. `take` says whether it used it. */
export function listenToKeys(take: (press: KeyPress) => boolean, signal: AbortSignal): void {
  const options = { signal, capture: true };
  /**
   * The control last used with a pointer. Although it has the focus, Space and the arrows still
   * drive the page.
   */
  let pointed: Element | null = null;
  let tookSpace = false;

  function notePointer({ target }: Event): void {
    if (!(target instanceof Element) || target.closest('dialog')) return;
    const control = target.closest(CONTROLS);
    pointed = control instanceof HTMLLabelElement ? control.control : control;
  }

  function noteFocus({ target }: Event): void {
    if (target instanceof Element && target !== pointed && !target.closest('dialog'))
      pointed = null;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, target } = event;
    if (key === ' ') tookSpace = false;
    if (isComposing(event) || event.altKey || document.querySelector('dialog[open]')) return;
    // A held Enter would press a button again and again, or the one that takes the focus next.
    if (key === 'Enter' && event.repeat) return event.preventDefault();
    if (key === 'Tab') pointed = null;
    const control = target instanceof Element && key !== 'Escape' ? target : null;
    const hasOwnUse = control !== null && keepsKey(control, key);
    if (control?.matches(TEXT_FIELDS) || (hasOwnUse && control !== pointed)) return;
    const isScrolling =
      scrolls(document.documentElement) || (control !== pointed && scrolls(control));
    const name = (!isScrolling && CLICKER_ARROWS[key]) || nameOf(event);
    if (name === null || !take({ name, isRepeat: event.repeat, hasOwnUse })) return;
    event.preventDefault();
    event.stopPropagation();
    tookSpace ||= key === ' ';
  }

  // Some browsers click a focused button when Space comes up, whatever was done when it went down.
  function onKeyUp(event: KeyboardEvent): void {
    if (event.key === ' ' && tookSpace) event.preventDefault();
  }

  document.addEventListener('pointerdown', notePointer, options);
  document.addEventListener('focusin', noteFocus, options);
  document.addEventListener('keydown', onKeyDown, options);
  document.addEventListener('keyup', onKeyUp, options);
}
