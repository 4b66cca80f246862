import { selectTiming } from '../store/game/game';
import { pauseEverything } from '../store/navigation';
import { openingState } from '../store/opening';
import { setReducedMotion } from '../store/preferences';
import { createSaver } from '../store/saving';
import { selectRules } from '../store/screens';
import { selectPlaying } from '../store/selectors';
import type { State } from '../store/state';
import { dispatch, store } from '../store/store';
import { claimTabId, followWithAddress } from './address';
import { runStopwatch, startClock } from './clock';
import { guardDoubleTaps } from './doubleTap';
import { soundMoves } from './sound';
import { keepSaved, keepSnapshot, reloadedTabId, storedSnapshot } from './storage';
import { whenHidden, whileVisibleAnd } from './visibility';
import { keepAwake } from './wakeLock';

function followReducedMotion(signal: AbortSignal): void {
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  const update = (): void => dispatch(setReducedMotion, query.matches);
  query.addEventListener('change', update, { signal });
  update();
}

function selectNeedsScreen(state: State): boolean {
  return selectPlaying(state) || (selectRules(state).keepsAwake?.(state) ?? false);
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
  const loadId = crypto.getRandomValues(new Uint32Array(2)).join('');
  const tabId = claimTabId(reloadedTabId() ?? loadId);
  const visit = {
    query: location.search,
    snapshot: storedSnapshot(tabId),
    saved: saver.open(earlier?.importEarlier),
    now,
    loadId,
    browserLanguages: navigator.languages,
  };
  dispatch(() => openingState(visit));

  followReducedMotion(signal);
  whenHidden(() => dispatch(pauseEverything), signal);
  whileVisibleAnd(selectTiming, runStopwatch, signal);
  keepSaved(saver, signal);
  keepSnapshot(tabId, signal);
  followWithAddress(signal);
  startClock(signal);
  guardDoubleTaps(signal);
  soundMoves(signal);

  whileVisibleAnd(selectNeedsScreen, keepAwake, signal);
}
