import { countSecond } from '../store/hands';
import { openingState } from '../store/opening';
import { pause } from '../store/playback';
import { isFinished } from '../store/run';
import { selectTiming } from '../store/selectors';
import { setReducedMotion } from '../store/setup';
import { act, store } from '../store/store';
import { followWithAddress } from './address';
import { startClock } from './clock';
import { keepSaved, loadSaved } from './storage';
import { keepAwake } from './wakeLock';
import { whenHidden, whileVisibleAnd } from './watch';

function runStopwatch(): () => void {
  const timer = setInterval(() => act(countSecond), 1000);
  return () => clearInterval(timer);
}

function followReducedMotion(signal: AbortSignal): void {
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  const update = (): void => act(setReducedMotion, query.matches);
  query.addEventListener('change', update, { signal });
  update();
}

/** Opens the run that the address and storage ask for, and ties the store to the browser. */
export function connect(signal: AbortSignal): void {
  const arrival = { ...loadSaved(), query: location.search, browserLanguages: navigator.languages };
  store.setState(openingState(arrival), true);

  followReducedMotion(signal);
  whenHidden(() => act(pause), signal);
  keepSaved(signal);
  followWithAddress(signal);
  const stops = [
    startClock(),
    whileVisibleAnd(selectTiming, runStopwatch),
    whileVisibleAnd(({ mode, run }) => mode === 'follow' && !isFinished(run), keepAwake),
  ];
  for (const stop of stops) signal.addEventListener('abort', stop);
}
