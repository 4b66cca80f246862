import { hint, pressRing } from '../store/hands';
import { leaveLesson } from '../store/lesson';
import { applyDraft, cancelMatching } from '../store/matching';
import { goToEnd, nudgeSpeed, reset, stepBack, stepForward, togglePlay } from '../store/playback';
import type { State } from '../store/state';
import { act, store } from '../store/store';

type Transition = (state: State) => State;

const NAMED_KEYS: Partial<Record<string, Transition>> = {
  ' ': togglePlay,
  ArrowLeft: stepBack,
  ArrowRight: stepForward,
  Home: reset,
  End: goToEnd,
};

const slower: Transition = (state) => nudgeSpeed(state, -1);
const faster: Transition = (state) => nudgeSpeed(state, 1);
const CHARACTER_KEYS: Partial<Record<string, Transition>> = {
  '-': slower,
  '−': slower,
  _: slower,
  '+': faster,
  '=': faster,
  h: hint,
};

const CONTROLS = 'button, input, select, summary, label, [tabindex]';
const TEXT_FIELDS = 'input[type=text], textarea';
const USES_SPACE = 'button, select, summary, [type=radio], [type=checkbox]';
const USES_ENTER = 'button, select, summary';
const USES_ARROWS = 'select, [type=range], [type=radio], [role=tab], [role=listbox]';

/** Whether a control that was reached by keyboard has its own use for a key. */
function keepsKey(control: Element, key: string): boolean {
  if (key === ' ') return control.matches(USES_SPACE);
  if (key === 'Enter') return control.matches(USES_ENTER);
  return control.matches(key in NAMED_KEYS ? USES_ARROWS : 'select');
}

function transitionFor(event: KeyboardEvent, { draft, settings }: State): Transition | undefined {
  const { key, repeat } = event;
  if (event.ctrlKey || event.metaKey) {
    return key.toLowerCase() === 'z' && !event.shiftKey && !draft ? stepBack : undefined;
  }
  if (/^[1-9]$/.test(key)) {
    return settings.characterKeys && !repeat ? (state) => pressRing(state, Number(key)) : undefined;
  }
  if (draft) return key === 'Enter' && !repeat ? applyDraft : undefined;
  if (key === ' ' && repeat) return (state) => state;
  return (
    NAMED_KEYS[key] ?? (settings.characterKeys ? CHARACTER_KEYS[key.toLowerCase()] : undefined)
  );
}

export function listenToKeys(showKeys: () => void, signal: AbortSignal): void {
  const options = { signal, capture: true };
  /** The control last used with a pointer. It has the focus, but playback keeps the keys. */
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
    if (event.isComposing || event.altKey || document.querySelector('dialog[open]')) return;
    if (key === 'Tab') pointed = null;
    if (key === 'Escape') return act((state) => leaveLesson(cancelMatching(state)));
    if (target instanceof Element) {
      if (target.matches(TEXT_FIELDS) || (target !== pointed && keepsKey(target, key))) return;
    }
    const state = store.getState();
    if (key === '?' && state.settings.characterKeys) return showKeys();
    const transition = transitionFor(event, state);
    if (!transition) return;
    event.preventDefault();
    event.stopPropagation();
    tookSpace ||= key === ' ';
    act(transition);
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
