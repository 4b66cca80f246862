export function prepareOffline(): void {
  // Where it is missing or refused, as over plain HTTP, the page simply needs its connection.
  if ('serviceWorker' in navigator) navigator.serviceWorker.register('./sw.js').catch(() => {});
}
