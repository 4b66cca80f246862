/** Saves the page for use offline, and looks for a newer one whenever its tab is shown again. */
export function prepareOffline(signal: AbortSignal): void {
  // Where it is missing or refused, as over plain HTTP, the page simply needs its connection.
  if (!('serviceWorker' in navigator)) return;

  function saveNewest(): void {
    if (document.hidden) return;
    navigator.serviceWorker
      .register('./sw.js')
      .then((registration) => registration.update())
      // Without a connection the saved version stays.
      .catch(() => {});
  }

  saveNewest();
  document.addEventListener('visibilitychange', saveNewest, { signal });
}
