// How a visit begins. Until the app runs, data-start on the root element chooses one of the
// messages in index.html. Once it does, the page is saved for the next visit.

type Trouble = 'slow' | 'failed';

const PATIENCE_MS = 8000;
/** Saving the page is much work, which would slow the answer to a visit's first press. */
const SETTLING_MS = 1500;

/** The check in index.html has decided this before any other script runs. */
export function isTooOld(): boolean {
  return document.documentElement.dataset.start === 'old';
}

/**
 * A Wi-Fi login page may have been sent in place of a script. The browser would cache it for a
 * year, through any reload, unless the script is fetched afresh.
 */
function refreshCachedScripts(): void {
  for (const element of document.querySelectorAll('script[type=module], [rel=modulepreload]')) {
    fetch(element.getAttribute('src') ?? element.getAttribute('href') ?? '', { cache: 'reload' })
      .then((response) => response.blob())
      .catch(() => {});
  }
}

/**
 * Shows why the page has not started. A failure replaces "slow", and nothing is shown once the app
 * runs.
 */
export function showStart(trouble: Trouble): void {
  const { dataset } = document.documentElement;
  if (dataset.start !== 'loading' && dataset.start !== 'slow') return;
  dataset.start = trouble;
  if (trouble === 'failed') refreshCachedScripts();
}

/** Returns whether Play was pressed in the built page, before the app could answer. */
export function endStart(): boolean {
  const { dataset } = document.documentElement;
  delete dataset.start;
  document.getElementById('start')?.remove();
  return 'pressed' in dataset;
}

/** For the first-paint script, since the app cannot report its own absence. */
export function watchStart(): void {
  setTimeout(() => showStart('slow'), PATIENCE_MS);

  // Chat apps and extensions add scripts of their own, whose errors do not matter.
  const assets = new URL('assets/', location.href).href;
  function onError({ target, filename }: Partial<ErrorEvent>): void {
    const script = target instanceof HTMLScriptElement ? target.src : filename;
    if (script?.startsWith(assets)) showStart('failed');
  }
  window.addEventListener('error', onError, true);
}

/** Saves the page for use offline, and looks for a newer one whenever its tab is shown again. */
export function prepareOffline(signal: AbortSignal): void {
  // Without service workers, as over plain HTTP, the page works only while it is online.
  if (!('serviceWorker' in navigator)) return;

  function saveNewest(): void {
    if (document.hidden) return;
    navigator.serviceWorker
      .register('./sw.js')
      .then((registration) => registration.update())
      // Without a connection the saved version stays.
      .catch(() => {});
  }

  setTimeout(saveNewest, SETTLING_MS);
  document.addEventListener('visibilitychange', saveNewest, { signal });
}
