import {
  MODES,
  holdsWork,
  isSamePuzzle,
  isSameRun,
  latestOn,
  type KeptRun,
  type Mode,
} from '../run/kept';
import type { Saved } from '../saved/saved';
import { repace } from './playback';
import { atRest } from './runs';
import { selectCounting, selectMode, selectOwnScreen } from './selectors';
import type { State } from './state';

/** The saved run that this tab's run on a screen keeps up with, if any. */
function counterpart(state: State, screen: Mode, runs: readonly KeptRun[]): KeptRun | undefined {
  const run = state.open[screen];
  // Several tabs may show different moments of one solve, and each stays where it was left.
  if (screen === 'watch' && run?.byHand.length === 0) return undefined;
  const own = run && { screen, run };
  const isInUse = own && (holdsWork(own) || selectOwnScreen(state).is === screen);
  return isInUse ? runs.find((kept) => isSamePuzzle(kept, own)) : latestOn(runs, screen);
}

/** Takes up what other tabs have saved. */
export function takeUp(state: State, { runs, offers, draft, settings, bests }: Saved): State {
  const moved = MODES.flatMap((screen) => {
    const [was, now] = [counterpart(state, screen, state.runs), counterpart(state, screen, runs)];
    const isNews = now && !(was && isSameRun(was, now) && was.run.helped === now.run.helped);
    return isNews ? [now] : [];
  });
  const next = {
    ...state,
    ...{ runs, offers, settings, bests },
    open: { ...state.open, ...Object.fromEntries(moved.map(({ screen, run }) => [screen, run])) },
    // Rings that are being entered here stay as they are.
    draft: selectOwnScreen(state).is === 'match' ? state.draft : draft,
  };
  const changesToy =
    moved.some(({ screen }) => screen === selectMode(state)) ||
    selectCounting(next) !== selectCounting(state);
  return changesToy ? atRest(next) : repace(next);
}
