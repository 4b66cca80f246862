import { useStore } from 'zustand';
import { DICTIONARIES } from '../i18n/dictionaries';
import type { Words } from '../i18n/en';
import { selectLanguage } from '../store/selectors';
import type { State } from '../store/state';
import { store } from '../store/store';

export function useSelect<Value>(selector: (state: State) => Value): Value {
  return useStore(store, selector);
}

export function useWords(): Words {
  return DICTIONARIES[useSelect(selectLanguage)];
}
