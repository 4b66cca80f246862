import { isFinished } from '../run/run';
import { atRest, continueRun } from './runs';
import { selectNext, selectRun, selectSpeaking } from './selectors';
import type { State, Stretch } from './state';

function helped(state: State): State {
  return atRest(continueRun(state, { ...selectRun(state), helped: true }));
}

/** Under reduced motion it waits for Next stage instead of running by itself. */
export function showHow(state: State): State {
  const move = selectNext(state);
  if (!move) return state;
  const running = !state.reducedMotion;
  const stretch = { from: 0, to: running ? 1 : 0 };
  const interrupts = selectSpeaking(state);
  return { ...helped(state), playback: { is: 'showing', move, stretch, running, interrupts } };
}

export function stopShowing(state: State): State {
  const { playback } = state;
  if (playback.is !== 'showing') return state;
  return playback.interrupts
    ? { ...state, playback: { is: 'speaking', running: true } }
    : atRest(state);
}

/** Plays a stretch of the move that is being shown, or under reduced motion cuts to its end. */
export function showStretch(state: State, { from, to }: Stretch): State {
  const { playback, reducedMotion } = state;
  if (playback.is !== 'showing') return state;
  const stretch = { from: reducedMotion ? to : from, to };
  return { ...state, playback: { ...playback, stretch, running: !reducedMotion } };
}

/** The first press says which move and why, and the second shows how. */
export function hint(state: State): State {
  if (isFinished(selectRun(state))) return state;
  if (state.feedback?.kind === 'hint') return showHow(state);
  return { ...helped(state), feedback: { kind: 'hint' } };
}

/** Goes close to the post that is in the way of a refused ring, or comes back from it. */
export function toggleObstacle(state: State): State {
  const { feedback } = state;
  if (feedback?.kind !== 'refusal') return state;
  return { ...state, feedback: feedback.closeUp ? null : { ...feedback, closeUp: true } };
}
