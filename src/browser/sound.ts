import { ringsOn, type Position } from '../core/position';
import { selectDrawnPosition, selectMotion, selectRefusal, selectRun } from '../store/selectors';
import type { State } from '../store/state';
import { store } from '../store/store';
import { whileVisibleAnd } from './visibility';

const REFUSAL_BUZZ_MS = 30;
/** In hertz, from ring 1. On a pentatonic scale any order is a tune, and big rings sound deep. */
const NOTES = [880, 784, 659, 587, 523, 440, 392, 330, 262];
const NOTE_SECONDS = 0.45;
const LOUDNESS = 0.07;
/** A jump changes many rings at once, and only the biggest are heard. */
const NOTES_AT_ONCE = 2;
/** A context that runs keeps the device's audio awake, even in silence. */
const SUSPEND_AFTER_MS = 2000;

let audio: AudioContext | undefined;
let silence: ReturnType<typeof setTimeout> | undefined;

function suspend(): void {
  void audio?.suspend();
}

function wake(): AudioContext {
  audio ??= new AudioContext();
  void audio.resume();
  clearTimeout(silence);
  silence = setTimeout(suspend, SUSPEND_AFTER_MS);
  return audio;
}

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

/** When this changes another toy is on show, and no ring has moved. */
function selectToyKey(state: State): string {
  const { id, route } = selectRun(state);
  return `${state.screen.name} ${id} ${route.start} ${route.rings}`;
}

function soundChange(state: State, previous: State): void {
  const { hasBeenActive, isActive } = navigator.userActivation;
  if (!hasBeenActive) return;
  // Safari lets sound begin only within a press, and a ring lands well after one.
  if (isActive) wake();
  if (selectToyKey(state) !== selectToyKey(previous)) return;
  const landed = ringsOn(selectLanded(state) ^ selectLanded(previous));
  for (const ring of landed.slice(0, NOTES_AT_ONCE)) playNote(wake(), ring);
  const refusal = selectRefusal(state);
  if (refusal && refusal !== selectRefusal(previous) && 'vibrate' in navigator) {
    navigator.vibrate(REFUSAL_BUZZ_MS);
  }
}

/** With the switch on, each ring sounds its note as it lands. There is a short vibration at a refusal. */
export function soundMoves(signal: AbortSignal): void {
  function listen(audible: AbortSignal): void {
    audible.addEventListener('abort', store.subscribe(soundChange));
    audible.addEventListener('abort', suspend);
  }
  whileVisibleAnd((state) => state.settings.sound, listen, signal);
}
