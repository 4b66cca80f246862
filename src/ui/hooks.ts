import { useStore } from 'zustand';
import type { Words } from '../i18n/en';
import type { Language } from '../store/language';
import type { State } from '../store/state';
import { store } from '../store/store';
import { wording } from './wording';

export function useSelect<Value>(selector: (state: State) => Value): Value {
  return useStore(store, selector);
}

export function useWords(): Words {
  return useStore(wording, ({ words }) => words);
}

/** The language on screen, which follows the chosen one once its words have arrived. */
export function useLanguage(): Language {
  return useStore(wording, ({ language }) => language);
}
