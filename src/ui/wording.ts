import { createStore } from 'zustand/vanilla';
import { loadWords } from '../i18n/dictionaries';
import { en, type Words } from '../i18n/en';
import type { Language } from '../store/language';
import { notify } from '../store/notices';
import { selectLanguage } from '../store/selectors';
import { act, store } from '../store/store';

interface Wording {
  readonly language: Language;
  readonly words: Words;
}

export const wording = createStore<Wording>(() => ({ language: 'en', words: en }));

async function showChosenLanguage(): Promise<void> {
  const language = selectLanguage(store.getState());
  try {
    const words = await loadWords(language);
    // A later choice may have overtaken this one.
    if (language === selectLanguage(store.getState())) wording.setState({ language, words });
  } catch {
    act(notify, { kind: 'languageMissing' });
  }
}

/** Keeps the words in the chosen language. Resolves when the first of them are ready. */
export function followLanguage(signal: AbortSignal): Promise<void> {
  const unsubscribe = store.subscribe((state, previous) => {
    if (selectLanguage(state) !== selectLanguage(previous)) void showChosenLanguage();
  });
  signal.addEventListener('abort', unsubscribe);
  return showChosenLanguage();
}
