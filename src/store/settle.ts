import { notify } from './notices';
import { stepForward } from './playback';
import { MAX_RUN_MOVES, isFinished, restartedHere } from './run';
import { selectAnimates } from './selectors';
import type { State } from './state';

function landIfUnanimated(state: State): State {
  const shown = state.phase === 'rest' || selectAnimates(state) || state.motion?.demonstrated;
  return shown ? state : { ...state, phase: 'rest' };
}

function keepPlaying(state: State): State {
  if (!state.playing || state.phase !== 'rest') return state;
  if (isFinished(state.run)) return { ...state, playing: false };
  return selectAnimates(state) ? { ...stepForward(state), playing: true } : state;
}

function limitRun(state: State): State {
  if (state.run.cursor <= MAX_RUN_MOVES) return state;
  return notify({ ...state, run: restartedHere(state.run), scrubbed: null }, { kind: 'runLimit' });
}

/** What must hold after every action, so that no action has to think of it. */
export function settle(state: State): State {
  return limitRun(keepPlaying(landIfUnanimated(state)));
}
