/** Tells when a device cannot keep up with the camera, so that the picture may spare it the glints. */
export interface Strain {
  /** Notes a frame in which the camera turned. */
  readonly note: (timestamp: number) => void;
  readonly isFelt: () => boolean;
  readonly stop: () => void;
}

const SLOW_FRAME_MS = 28;
const SLOW_FRAMES = 4;
/** A camera that has not turned for this long is still, and not slow. */
const STILL_MS = 250;

/** Once felt it lasts until the camera is still, so that the glints do not flicker. */
export function watchStrain(onRelief: () => void): Strain {
  let last = -Infinity;
  let slowInARow = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const isFelt = (): boolean => slowInARow >= SLOW_FRAMES;

  function relieve(): void {
    slowInARow = 0;
    onRelief();
  }

  function note(timestamp: number): void {
    const gap = timestamp - last;
    last = timestamp;
    if (!isFelt()) slowInARow = gap > SLOW_FRAME_MS && gap < STILL_MS ? slowInARow + 1 : 0;
    clearTimeout(timer);
    if (isFelt()) timer = setTimeout(relieve, STILL_MS);
  }

  return { note, isFelt, stop: () => clearTimeout(timer) };
}
