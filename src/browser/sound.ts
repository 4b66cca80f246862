import type { Position } from '../core/position';
import { selectRacing } from '../store/pace';
import { selectMotion, selectPosition, selectRefusal } from '../store/selectors';
import type { State } from '../store/state';
import { store } from '../store/store';

const REFUSAL_BUZZ_MS = 30;
/** Two partials that are not in tune, as of a small brass ring, and how loud each is. */
const PARTIALS = [
  [1870, 0.06],
  [2930, 0.03],
] as const;
const RING_SECONDS = 0.09;

let audio: AudioContext | undefined;

function click(context: AudioContext): void {
  const now = context.currentTime;
  for (const [frequency, gain] of PARTIALS) {
    const tone = new OscillatorNode(context, { frequency });
    const loudness = new GainNode(context, { gain });
    loudness.gain
      .setValueAtTime(gain, now)
      .exponentialRampToValueAtTime(0.0001, now + RING_SECONDS);
    tone.connect(loudness).connect(context.destination);
    tone.start(now);
    tone.stop(now + RING_SECONDS);
  }
}

/** Where the toy last came to rest. */
function selectLanded(state: State): Position {
  return selectMotion(state)?.move.before ?? selectPosition(state);
}

/** With the switch on, a click as a ring lands and a short vibration at a refusal. */
export function soundMoves(signal: AbortSignal): void {
  const unsubscribe = store.subscribe((state, previous) => {
    if (!state.settings.sound || !navigator.userActivation.hasBeenActive) return;
    // Safari lets sound begin only within a press, and a ring lands well after one.
    audio ??= new AudioContext();
    if (audio.state !== 'running') void audio.resume();
    const landed = selectLanded(state) !== selectLanded(previous);
    if (landed && state.screen === previous.screen && !selectRacing(state)) click(audio);
    const refusal = selectRefusal(state);
    if (refusal && refusal !== selectRefusal(previous) && 'vibrate' in navigator) {
      navigator.vibrate(REFUSAL_BUZZ_MS);
    }
  });
  signal.addEventListener('abort', unsubscribe);
}
