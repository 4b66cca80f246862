import { createStore } from 'zustand/vanilla';
import { DICTIONARIES } from '../i18n/dictionaries';
import type { Words } from '../i18n/en';
import type { Language } from '../saved/language';
import { notify, withdraw } from '../store/state';
import { selectLanguage } from '../store/selectors';
import { dispatch, store } from '../store/store';

export interface Wording {
  readonly language: Language;
  readonly words: Words;
}

/**
 * The language on screen and its words. Nothing is rendered until the first dictionary has arrived.
 */
export const wording = createStore<Wording | null>(() => null);

/** Loads the chosen language. If it cannot, the words stay as they are, or begin in English. */
export async function showChosenLanguage(): Promise<void> {
  const language = selectLanguage(store.getState());
  try {
    const words = await DICTIONARIES[language]();
    // A later choice may have overtaken this one.
    if (language !== selectLanguage(store.getState())) return;
    wording.setState({ language, words });
    dispatch(withdraw, 'languageMissing');
  } catch {
    if (!wording.getState()) wording.setState({ language: 'en', words: await DICTIONARIES.en() });
    dispatch(notify, { kind: 'languageMissing' });
  }
}

/** Keeps the words in the chosen language. Resolves when the first of them are ready. */
export function followLanguage(signal: AbortSignal): Promise<void> {
  signal.addEventListener(
    'abort',
    store.subscribe(selectLanguage, () => void showChosenLanguage()),
  );
  return showChosenLanguage();
}
