// Built on its own and placed in the HTML's head, to run before anything is painted.

import { TOY_RINGS } from '../core/position';
import { languageOf, preferredLanguage, type Language } from '../store/language';
import { RUN_PARAMETERS } from '../store/link';
import type { SittingForm } from '../store/saved';
import type { Settings } from '../store/settings';
import { wasReloaded } from './reload';
import { STORAGE_KEY } from './storageKey';

/** Filled in by the build: the file of each dictionary that loads on demand. */
declare const DICTIONARY_FILES: Partial<Record<Language, string>>;

/** Not checked here. At worst the toy is painted late. */
interface Glimpse {
  readonly run?: Partial<SittingForm>;
  readonly settings?: Partial<Settings>;
}

/** The toy in the HTML has nine rings, all on, and stands where the first screen puts it. */
function showsSameToy({ run, settings }: Glimpse): boolean {
  const sameRun = run?.start === '1'.repeat(TOY_RINGS) && run.moves === '' && run.mode === 'watch';
  return sameRun && !settings?.mirrored && !settings?.widePanel;
}

function glimpse(storage: 'localStorage' | 'sessionStorage'): Glimpse | null {
  try {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion
    return JSON.parse(window[storage].getItem(STORAGE_KEY) ?? 'null') as Glimpse | null;
  } catch {
    return null;
  }
}

/** Here, and not in the app, so that a link that is reloaded while it loads still opens. */
function forgetTabsLastRun(): void {
  try {
    sessionStorage.removeItem(STORAGE_KEY);
  } catch {
    // Storage is denied, so nothing was kept.
  }
}

if (!wasReloaded()) forgetTabsLastRun();

const page = document.documentElement;
const query = new URLSearchParams(location.search.toLowerCase());
const saved = glimpse('localStorage');

page.dataset.theme = saved?.settings?.theme ?? 'system';

const hasOtherRun = [saved, glimpse('sessionStorage')].some((own) => own && !showsSameToy(own));
if (hasOtherRun || RUN_PARAMETERS.some((name) => query.has(name))) {
  page.dataset.firstPaint = 'wrong';
  document.addEventListener('readystatechange', () =>
    document.getElementById('first-paint')?.remove(),
  );
}

// Fetched beside the main script rather than after it, which saves a round trip.
const language =
  languageOf(query.get('lang') ?? '') ??
  saved?.settings?.language ??
  preferredLanguage(navigator.languages);
const href = DICTIONARY_FILES[language];
if (href) {
  document.head.append(
    Object.assign(document.createElement('link'), { rel: 'modulepreload', href }),
  );
}
