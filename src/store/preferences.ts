import type { Counting } from '../core/counting';
import type { View } from '../core/views';
import type { Run } from '../run/run';
import type { Settings } from '../saved/settings';
import { respeed } from './playback';
import { continueRun } from './runs';
import { selectDefaults, selectRun } from './selectors';
import { pauseShown } from './showHow';
import { atRest, nextTime, type State } from './state';

/** A person's own choice ends whatever a link asked for in its place. */
export function changeSettings(state: State, change: Partial<Settings>): State {
  const asked = Object.entries(state.asked).filter(([name]) => !(name in change));
  return {
    ...state,
    settings: { ...state.settings, ...change, touched: nextTime(state) },
    asked: Object.fromEntries(asked),
  };
}

/** The run that a change of counting applies to. A challenge keeps its sender's. */
function selectRecountedRun(state: State): Run | null {
  const run = selectRun(state);
  return run.id && !run.rival ? run : null;
}

export function selectChosenCounting(state: State): Counting {
  return (selectRecountedRun(state) ?? selectDefaults(state)).counting;
}

/** It lands the toy, since the motion in hand may be half of a pair, or a pair no longer. */
export function chooseCounting(state: State, counting: Counting): State {
  const run = selectRecountedRun(state);
  const chosen = changeSettings(atRest(state), { counting });
  return run ? continueRun(chosen, { ...run, counting }) : chosen;
}

export function chooseView(state: State, view: View): State {
  const viewRequests = state.viewRequests + 1;
  return { ...changeSettings(state, { view }), viewRequests, turnedByHand: false };
}

export function toggleCloseUp(state: State): State {
  return changeSettings(state, { closeUp: !state.settings.closeUp });
}

export function noteTurn(state: State): State {
  return state.turnedByHand ? state : { ...state, turnedByHand: true };
}

export function setReducedMotion(state: State, reducedMotion: boolean): State {
  const changed = respeed({ ...state, reducedMotion });
  return reducedMotion ? pauseShown(changed) : changed;
}
