import { isFinished } from '../run/run';
import { countSecond, selectTiming } from '../store/game';
import { openingState } from '../store/opening';
import { pause } from '../store/playback';
import { setReducedMotion } from '../store/preferences';
import { createSaver } from '../store/saving';
import { selectRun } from '../store/selectors';
import type { State } from '../store/state';
import { dispatch } from '../store/store';
import { followWithAddress } from './address';
import { startClock } from './clock';
import { keepAwake } from './device';
import { guardDoubleTaps } from './doubleTap';
import { soundMoves } from './sound';
import { inheritedRuns, keepSaved } from './storage';
import { whenHidden, whileVisibleAnd } from './visibility';

function runStopwatch(signal: AbortSignal): void {
  const timer = setInterval(() => dispatch(countSecond), 1000);
  signal.addEventListener('abort', () => clearInterval(timer));
}

function followReducedMotion(signal: AbortSignal): void {
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  const update = (): void => dispatch(setReducedMotion, query.matches);
  query.addEventListener('change', update, { signal });
  update();
}

function selectGuiding(state: State): boolean {
  return state.screen.is === 'guide' && !isFinished(selectRun(state));
}

/** Opens the run that the address and storage ask for, and ties the store to the browser. */
export function connect(signal: AbortSignal): void {
  const saver = createSaver(() => localStorage);
  dispatch(() =>
    openingState({
      query: location.search,
      saved: saver.opened,
      inherited: inheritedRuns(),
      browserLanguages: navigator.languages,
    }),
  );

  followReducedMotion(signal);
  whenHidden(() => dispatch(pause), signal);
  keepSaved(saver, signal);
  followWithAddress(signal);
  startClock(signal);
  guardDoubleTaps(signal);
  soundMoves(signal);
  whileVisibleAnd(selectTiming, runStopwatch, signal);
  whileVisibleAnd(selectGuiding, keepAwake, signal);
}
