import { selectTiming } from '../store/game/game';
import { pauseHandsFree } from '../store/guide/handsFree';
import { openingState } from '../store/opening';
import { pause } from '../store/playback';
import { setReducedMotion } from '../store/preferences';
import { createSaver } from '../store/saving';
import { selectFinished, selectPlaying } from '../store/selectors';
import type { State } from '../store/state';
import { dispatch, store } from '../store/store';
import { entryField, followWithAddress } from './address';
import { runStopwatch, startClock } from './clock';
import { guardDoubleTaps } from './doubleTap';
import { soundMoves } from './sound';
import { keepSaved } from './storage';
import { whenHidden, whileVisibleAnd } from './visibility';
import { keepAwake } from './wakeLock';

function followReducedMotion(signal: AbortSignal): void {
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  const update = (): void => dispatch(setReducedMotion, query.matches);
  query.addEventListener('change', update, { signal });
  update();
}

/** Where a person watches, thinks, or has their hands on a real toy, and may not touch the screen. */
function selectNeedsScreen(state: State): boolean {
  const isSolving = (state.screen === 'guide' || state.screen === 'game') && !selectFinished(state);
  return isSolving || state.screen === 'learn' || selectPlaying(state);
}

/** Opens the run that the address and storage ask for, and ties the store to the browser. */
export async function connect(signal: AbortSignal): Promise<void> {
  const now = Date.now();
  const saver = createSaver({
    storage: () => localStorage,
    now,
    getState: store.getState,
    dispatch,
  });
  const earlier = saver.needsImport() ? await import('../saved/earlier') : undefined;
  const visit = {
    query: location.search,
    entry: entryField('tab'),
    saved: saver.open(earlier?.importEarlier),
    now,
    tabId: crypto.getRandomValues(new Uint32Array(2)).join(''),
    browserLanguages: navigator.languages,
  };
  dispatch(() => openingState(visit));

  followReducedMotion(signal);
  whenHidden(() => dispatch((state) => pause(pauseHandsFree(state))), signal);
  // Before the saver, so that the time is noted before a hidden page writes.
  whileVisibleAnd(selectTiming, runStopwatch, signal);
  keepSaved(saver, signal);
  followWithAddress(signal);
  startClock(signal);
  guardDoubleTaps(signal);
  soundMoves(signal);

  whileVisibleAnd(selectNeedsScreen, keepAwake, signal);
}
