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

/** The same ticks as ever, but with no wait between them. */
export function hurryTimers() {
  const every = setInterval.bind(window);
  window.setInterval = (callback) => every(callback, 0);
}

/** The percentage of so many frames in which the toy is drawn between two positions. */
export async function shareMoving(frames) {
  const { dataset } = document.querySelector('svg[data-position]');
  let moving = 0;
  for (let frame = 0; frame < frames; frame++) {
    await new Promise(requestAnimationFrame);
    if (dataset.drawn === 'moving') moving++;
  }
  return (100 * moving) / frames;
}
