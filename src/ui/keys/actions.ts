// An action is a key, its line in Help and its button, in one. Each screen has a table of its own.

import type { LucideIcon } from 'lucide-react';
import type { View } from '../../core/views';
import type { Words } from '../../i18n/en';
import { escape, openDialog, pressRing } from '../../store/navigation';
import { chooseView, toggleCloseUp } from '../../store/preferences';
import type { State } from '../../store/state';
import { dispatch, type Transition } from '../../store/store';

export interface Action {
  readonly keys: readonly string[];
  readonly label: (words: Words) => string;
  /** What its button shows, where that is only part of the label. */
  readonly brief?: (words: Words) => string;
  readonly icon?: LucideIcon;
  /** Whether it applies at all. */
  readonly when?: (state: State) => boolean;
  /** Whether its button is greyed out. */
  readonly idle?: (state: State) => boolean;
  readonly act: (key?: string) => void;
  /** Holding the key repeats it, where a run of them costs nothing. */
  readonly repeats?: true;
}

export function does<Args extends unknown[]>(
  transition: Transition<Args>,
  ...args: Args
): () => void {
  return () => dispatch(transition, ...args);
}

// A presenter's clicker sends PageDown and PageUp.
export const FORWARD = ['ArrowRight', 'PageDown'];
export const BACK = ['ArrowLeft', 'PageUp', 'Undo'];
export const DIGITS = ['1', '2', '3', '4', '5', '6', '7', '8', '9'];

export const PRESS_RING: Action = {
  keys: DIGITS,
  label: (w) => w.keys.ring,
  act: (key) => dispatch(pressRing, Number(key)),
};

/** The set views, with Close-up for a screen that may follow the next ring. */
export function viewActions(hasCloseUp: boolean, when?: Action['when']): Record<string, Action> {
  const view = (name: View, key: string): Action => ({
    keys: [key],
    label: (w) => w.view[name],
    when,
    act: does(chooseView, name),
  });
  const closeUp: Action = {
    keys: ['C'],
    label: (w) => w.view.closeUp,
    when,
    act: does(toggleCloseUp),
  };
  return {
    side: view('side', 'S'),
    above: view('above', 'A'),
    tip: view('tip', 'T'),
    ...(hasCloseUp && { closeUp }),
  };
}

export const PAGE_ACTIONS: readonly Action[] = [
  { keys: ['Escape'], label: (w) => w.close, act: does(escape) },
  { keys: ['?'], label: (w) => w.header.help, act: does(openDialog, 'help') },
];
