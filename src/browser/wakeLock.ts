/** Keeps the screen on, where the browser can and will, until the returned function is called. */
export function keepAwake(): () => void {
  if (!('wakeLock' in navigator)) return () => {};
  const request = navigator.wakeLock.request('screen').catch(() => null);
  return () => void request.then((lock) => lock?.release());
}
