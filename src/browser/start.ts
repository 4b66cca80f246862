// Until the app runs, data-start on the root element chooses one of the messages in index.html.

type Trouble = 'slow' | 'failed' | 'slash' | 'file';

const PATIENCE_MS = 8000;

/** The check in index.html has decided this before any other script runs. */
export function isTooOld(): boolean {
  return document.documentElement.dataset.start === 'old';
}

/** The HTTP cache may hold a wrong answer for a year, and a reload would not ask again. */
function refreshCachedScripts(): void {
  for (const element of document.querySelectorAll('script[type=module], [rel=modulepreload]')) {
    fetch(element.getAttribute('src') ?? element.getAttribute('href') ?? '', { cache: 'reload' })
      .then((response) => response.blob())
      .catch(() => {});
  }
}

/** The first cause that is known stays, and none is shown once the app runs. */
export function showStart(trouble: Trouble): void {
  const { dataset } = document.documentElement;
  if (dataset.start !== 'loading' && dataset.start !== 'slow') return;
  dataset.start = trouble;
  if (trouble === 'failed') refreshCachedScripts();
}

export function endStart(): void {
  delete document.documentElement.dataset.start;
  document.getElementById('start')?.remove();
}

/** Without its slash a folder's address makes the browser look for the scripts one level up. */
function explainMissingScript(): void {
  const { origin, pathname, search } = location;
  document.getElementById('with-slash')?.setAttribute('href', `${origin}${pathname}/${search}`);
  showStart(/(\/|\/index|\.html?)$/.test(pathname) ? 'failed' : 'slash');
}

/** For the first-paint script, since the app cannot report its own absence. */
export function watchStart(): void {
  if (location.protocol === 'file:') showStart('file');
  setTimeout(() => showStart('slow'), PATIENCE_MS);

  // Chat apps and extensions add scripts of their own, whose errors do not matter.
  const assets = new URL('assets/', location.href).href;
  function onError({ target, filename }: Partial<ErrorEvent>): void {
    if (target instanceof HTMLScriptElement && target.src.startsWith(assets)) {
      explainMissingScript();
    } else if (filename?.startsWith(assets)) {
      showStart('failed');
    }
  }
  window.addEventListener('error', onError, true);
}
