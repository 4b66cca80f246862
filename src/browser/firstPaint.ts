// Built on its own and placed in the HTML's head, to run before anything is painted. It only
// guesses what the app will show, and decides nothing for it.

import { DEFAULT_RINGS } from '../core/position';
import { normalise, parametersOf } from '../core/typedText';
import { languageOf, preferredLanguage, type Language } from '../saved/language';
import { STORAGE_KEY, SUPPLEMENT_KEY } from '../saved/keys';
import { isTooOld, watchStart } from './start';

/** Filled in by the build. */
declare const DICTIONARY_FILES: Record<Language, string>;

const PARAMETERS_THAT_MOVE_THE_TOY = ['rings', 'start', 'goal', 'step', 'mode', 'tab', 'moves'];

/** Whatever is in storage, unchecked. At worst the toy is painted late. */
function readStorage(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

function field(value: unknown, ...path: string[]): unknown {
  return path.reduce((parent, name) => Reflect.get(Object(parent), name), value);
}

function textSetting(saved: unknown, name: string): string | undefined {
  const value = field(saved, 'settings', name);
  return typeof value === 'string' ? value : undefined;
}

/** The toy in the HTML has nine rings, all on, and stands where a first visit puts it. */
function looksLikeFirstVisit(saved: unknown): boolean {
  if (field(saved, 'draft') || !field(saved, 'runs')) return saved === null;
  const last = field(saved, 'runs', '0');
  const sameRun =
    !last ||
    (field(last, 'screen') === 'watch' &&
      field(last, 'start') === '1'.repeat(DEFAULT_RINGS) &&
      !field(last, 'moves'));
  const turned = ['mirrored', 'closeUp'].some((name) => field(saved, 'settings', name));
  return sameRun && !turned && (textSetting(saved, 'view') ?? 'side') === 'side';
}

/** So that nothing reads a position or a count from markup that is not this run's. */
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
  const saved = readStorage(STORAGE_KEY);
  const query = parametersOf(location.search);

  dataset.theme = textSetting(saved, 'theme') ?? 'system';
  preloadDictionary(
    languageOf(normalise(query.get('lang') ?? '')) ??
      languageOf(textSetting(saved, 'language') ?? '') ??
      preferredLanguage(navigator.languages),
  );

  const isBare = !PARAMETERS_THAT_MOVE_THE_TOY.some((name) => query.has(name));
  const hasLearnt = field(readStorage(SUPPLEMENT_KEY), 'lessonAfter');
  if (isBare && !hasLearnt && looksLikeFirstVisit(saved)) dataset.firstToy = '';
  else document.addEventListener('readystatechange', dropFirstToy);
}

if (!isTooOld()) {
  watchStart();
  prepareFirstPaint();
}
