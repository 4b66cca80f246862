// Built on its own and placed in the HTML's head, to run before anything is painted. It only
// guesses what the app will show, and decides nothing for it.

import { TOY_RINGS } from '../core/position';
import { normalise } from '../core/typedText';
import { languageOf, preferredLanguage, type Language } from '../saved/language';
import { STORAGE_KEY } from '../saved/saved';
import { isTooOld, watchStart } from './start';

/** Filled in by the build. */
declare const DICTIONARY_FILES: Record<Language, string>;

/** The saved form, unchecked. At worst the toy is painted late. */
interface Glimpse {
  readonly runs?: readonly Readonly<Record<string, unknown>>[];
  readonly settings?: Readonly<Record<string, string | undefined>>;
}

const PARAMETERS_THAT_MOVE_THE_TOY = ['rings', 'start', 'goal', 'step', 'mode', 'tab'];

function glimpseSaved(): Glimpse | null {
  try {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? 'null') as Glimpse | null;
  } catch {
    return null;
  }
}

/** The toy in the HTML has nine rings, all on, and stands where a first visit puts it. */
function looksLikeFirstVisit({ runs, settings = {} }: Glimpse): boolean {
  if (!runs) return false;
  const last = runs[0];
  const sameRun =
    !last || (last.screen === 'watch' && last.start === '1'.repeat(TOY_RINGS) && !last.moves);
  const { mirrored, closeUp, view = 'side' } = settings;
  return sameRun && !mirrored && !closeUp && view === 'side';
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
  const saved = glimpseSaved();
  const query = new Map(
    Array.from(new URLSearchParams(location.search), ([name, value]) => [
      normalise(name).replace(/^(amp;)+/, ''),
      normalise(value),
    ]),
  );

  dataset.theme = saved?.settings?.theme ?? 'system';
  preloadDictionary(
    languageOf(query.get('lang') ?? '') ??
      languageOf(String(saved?.settings?.language)) ??
      preferredLanguage(navigator.languages),
  );

  const isBare = !PARAMETERS_THAT_MOVE_THE_TOY.some((name) => query.has(name));
  if (isBare && (!saved || looksLikeFirstVisit(saved))) dataset.firstToy = '';
  else document.addEventListener('readystatechange', dropFirstToy);
}

if (!isTooOld()) {
  watchStart();
  prepareFirstPaint();
}
