// Each of these runs inside the page.

/** The gaps between animation frames over a stretch of time. */
export function frameGaps(duration) {
  return new Promise((resolve) => {
    const stamps = [];
    requestAnimationFrame(function onFrame(stamp) {
      stamps.push(stamp);
      if (stamp - stamps[0] < duration) requestAnimationFrame(onFrame);
      else resolve(stamps.slice(1).map((next, index) => next - stamps[index]));
    });
  });
}

/** Collects the time from each input event to the end of the frame that follows it. */
export function timeInputs() {
  window.delays = [];
  for (const type of ['click', 'keydown', 'input']) {
    const onInput = ({ timeStamp }) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => window.delays.push(performance.now() - timeStamp);
        port2.postMessage(null);
      });
    window.addEventListener(type, onInput, true);
  }
}

export function countFrameRequests() {
  const ask = requestAnimationFrame.bind(window);
  window.asked = 0;
  window.requestAnimationFrame = (callback) => (window.asked++, ask(callback));
}

/** Notes when the working page has been painted, and how far anything has shifted. */
export function watchLoad() {
  window.shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shift += value;
  }).observe({ type: 'layout-shift', buffered: true });
  const observer = new MutationObserver(() => {
    if (!document.querySelector('#root > :not(#first-paint) main')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (window.usable = performance.now())));
  });
  observer.observe(document, { childList: true, subtree: true });
}

/** The same ticks as ever, but with no wait between them. */
export function hurryTimers() {
  const every = setInterval.bind(window);
  window.setInterval = (callback) => every(callback, 0);
}
