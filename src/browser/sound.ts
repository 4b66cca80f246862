import { ringsOn, type Position } from '../core/position';
import { selectDrawnPosition, selectMotion, selectRefusal } from '../store/selectors';
import type { State } from '../store/state';
import { store } from '../store/store';

const REFUSAL_BUZZ_MS = 30;
/** In hertz, from ring 1. On a pentatonic scale any order is a tune, and big rings sound deep. */
const NOTES = [880, 784, 659, 587, 523, 440, 392, 330, 262];
const NOTE_SECONDS = 0.45;
const LOUDNESS = 0.07;
/** A jump changes many rings at once, and only the biggest are heard. */
const NOTES_AT_ONCE = 2;

let audio: AudioContext | undefined;

function playNote(context: AudioContext, ring: number): void {
  const now = context.currentTime;
  const tone = new OscillatorNode(context, { frequency: NOTES[ring - 1] });
  const loudness = new GainNode(context, { gain: 0 });
  loudness.gain
    .setTargetAtTime(LOUDNESS, now, 0.003)
    .setTargetAtTime(0, now + 0.015, NOTE_SECONDS / 6);
  tone.connect(loudness).connect(context.destination);
  tone.start(now);
  tone.stop(now + NOTE_SECONDS);
}

/** Where the toy last came to rest. */
function selectLanded(state: State): Position {
  return selectMotion(state)?.move.before ?? selectDrawnPosition(state);
}

/** With the switch on, each ring sounds its note as it lands. There is a short vibration at a refusal. */
export function soundMoves(signal: AbortSignal): void {
  const unsubscribe = store.subscribe((state, previous) => {
    if (!state.settings.sound || !navigator.userActivation.hasBeenActive) return;
    // Safari lets sound begin only within a press, and a ring lands well after one.
    audio ??= new AudioContext();
    if (audio.state !== 'running') void audio.resume();
    const landed = ringsOn(selectLanded(state) ^ selectLanded(previous));
    if (state.screen === previous.screen) {
      for (const ring of landed.slice(0, NOTES_AT_ONCE)) playNote(audio, ring);
    }
    const refusal = selectRefusal(state);
    if (refusal && refusal !== selectRefusal(previous) && 'vibrate' in navigator) {
      navigator.vibrate(REFUSAL_BUZZ_MS);
    }
  });
  signal.addEventListener('abort', unsubscribe);
}
