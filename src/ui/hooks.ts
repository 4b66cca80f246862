import { useMediaQuery } from '@mantine/hooks';
import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import { closeOnBack } from '../browser/address';
import type { Words } from '../i18n/en';
import type { Language } from '../saved/language';
import type { State } from '../store/state';
import { store } from '../store/store';
import { LAYOUTS } from './page/layouts';
import { wording, type Wording } from './wording';

export function useSelect<Value>(selector: (state: State) => Value): Value {
  return useStore(store, selector);
}

function useWording(): Wording {
  const shown = useSyncExternalStore(wording.subscribe, wording.getState, wording.getState);
  if (!shown) throw new Error('The page was rendered before its words');
  return shown;
}

export function useWords(): Words {
  return useWording().words;
}

/** The language on screen, which follows the chosen one once its words have arrived. */
export function useLanguage(): Language {
  return useWording().language;
}

/** Right from the first render, so that nothing is drawn in one layout and then in another. */
export function useMedia(query: string): boolean {
  return useMediaQuery(query, false, { getInitialValueInEffect: false });
}

export function useIsLaptop(): boolean {
  return useMedia(LAYOUTS.laptop);
}

export function useIsUpright(): boolean {
  return !useMedia(`${LAYOUTS.laptop}, ${LAYOUTS.sideways}`);
}

/** While something is open, the browser's Back closes it. A name tells one such thing from the next. */
export function useBack(isOpen: boolean | string, close: () => void): void {
  const onBack = useEffectEvent(close);
  useEffect(() => (isOpen ? closeOnBack(() => onBack()) : undefined), [isOpen]);
}
