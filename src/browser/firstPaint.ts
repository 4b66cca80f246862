// Built on its own and placed in the HTML's head, to run before anything is painted. It only
// guesses what the app will show, and decides nothing for it.

import { normalise, parametersOf } from '../core/typedText';
import { KEY_PREFIX } from '../saved/keys';
import { languageOf, preferredLanguage, type Language } from '../saved/language';
import { isTooOld, watchStart } from './start';

/** Filled in by the build. */
declare const DICTIONARY_FILES: Record<Language, string>;

const PARAMETERS_THAT_MOVE_THE_TOY = [
  'rings',
  'start',
  'goal',
  'step',
  'mode',
  'tab',
  'moves',
  'predict',
  'chapter',
];

/** Storage is read unchecked, and may be denied. At worst the toy is painted late. */
function readStorage(): { settings: unknown; isFirstVisit: boolean } {
  try {
    return {
      settings: JSON.parse(localStorage.getItem(`${KEY_PREFIX}settings`) ?? 'null'),
      isFirstVisit: !Object.keys(localStorage).some((key) => key.startsWith('chinese-rings')),
    };
  } catch {
    return { settings: null, isFirstVisit: false };
  }
}

/** Removes the built page's toy, so that no script or screen reader takes it for this run's. */
function dropFirstToy(): void {
  document.querySelector('#first-paint main')?.remove();
}

/** Fetched beside the main script rather than after it, which saves a round trip. */
function preloadDictionary(language: Language): void {
  const href = DICTIONARY_FILES[language];
  const link = Object.assign(document.createElement('link'), { rel: 'modulepreload', href });
  document.head.append(link);
}

function prepareFirstPaint(): void {
  const { dataset } = document.documentElement;
  const { settings, isFirstVisit } = readStorage();
  function setting(name: string): string {
    const value: unknown = Reflect.get(Object(settings), name);
    return typeof value === 'string' ? value : '';
  }
  const query = parametersOf(location.search);

  dataset.theme = setting('theme') || 'system';
  preloadDictionary(
    languageOf(normalise(query.get('lang') ?? '')) ??
      languageOf(setting('language')) ??
      preferredLanguage(navigator.languages),
  );

  const isBare = !PARAMETERS_THAT_MOVE_THE_TOY.some((name) => query.has(name));
  // The toy in the HTML has nine rings, all on, and stands where a first visit puts it.
  if (isBare && isFirstVisit) dataset.firstToy = '';
  else document.addEventListener('readystatechange', dropFirstToy);
  document.addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest('#first-paint [data-main]'))
      dataset.pressed = '';
  });
}

if (!isTooOld()) {
  watchStart();
  prepareFirstPaint();
}
