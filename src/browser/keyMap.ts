import { confirmMove, repeatInstruction } from '../store/guide';
import { pressRing } from '../store/hands';
import { hint } from '../store/help';
import { turnLessonBy } from '../store/lesson';
import { applyDraft } from '../store/matching';
import { reset, stepBack, stepForward, togglePlay } from '../store/playback';
import { chooseView, toggleCloseUp } from '../store/preferences';
import type { Screen, State } from '../store/state';
import type { Transition } from '../store/store';
import { goToEnd, nudgeSpeed } from '../store/watch';

type Keys = Partial<Record<string, Transition>>;

const slower: Transition = (state) => nudgeSpeed(state, -1);
const faster: Transition = (state) => nudgeSpeed(state, 1);

/** A presenter's clicker sends PageDown and PageUp. */
function stepping(forward: Transition, back: Transition): Keys {
  return { ArrowRight: forward, PageDown: forward, ArrowLeft: back, PageUp: back, undo: back };
}

const BY_HAND: Keys = { ArrowLeft: stepBack, PageUp: stepBack, undo: stepBack, h: hint };

const SCREEN_KEYS: Record<Screen['is'], Keys> = {
  watch: {
    ...stepping(stepForward, stepBack),
    ...{ ' ': togglePlay, Home: reset, End: goToEnd, h: hint },
    ...{ '-': slower, '−': slower, _: slower, '+': faster, '=': faster },
  },
  try: BY_HAND,
  lesson: {
    ...BY_HAND,
    PageDown: (state) => turnLessonBy(state, 1),
    PageUp: (state) => turnLessonBy(state, -1),
  },
  match: { Enter: applyDraft },
  guide: { ...stepping(confirmMove, repeatInstruction), ' ': confirmMove },
};

const VIEW_KEYS: Keys = {
  s: (state) => chooseView(state, 'side'),
  a: (state) => chooseView(state, 'above'),
  t: (state) => chooseView(state, 'tip'),
  c: toggleCloseUp,
};

/** What a key stands for, whatever the layout: on AZERTY the digits' own keys give & é " ' ( - è _ ç. */
export function nameOf({ key, code, shiftKey, ctrlKey, metaKey }: KeyboardEvent): string | null {
  if (ctrlKey || metaKey) return key.toLowerCase() === 'z' && !shiftKey ? 'undo' : null;
  if (/^Digit[1-9]$/.test(code) && !shiftKey) return code.slice(-1);
  if (code === 'Minus' && key === ')') return '-';
  return key.length === 1 ? key.toLowerCase() : key;
}

export function isCharacter(name: string): boolean {
  return name.length === 1 && name !== ' ';
}

export function transitionFor(name: string, { screen }: State): Transition | undefined {
  if (/^[1-9]$/.test(name)) return (state) => pressRing(state, Number(name));
  return SCREEN_KEYS[screen.is][name] ?? VIEW_KEYS[name];
}

/** Holding a key repeats it only in Watch, where a run of steps costs nothing. */
export function repeats(name: string, { screen }: State): boolean {
  return screen.is === 'watch' && /^(Arrow|Page|undo|[-−_+=])/.test(name);
}
