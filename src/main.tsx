import { StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { connect } from './browser/connect';
import { endStart, isTooOld, prepareOffline, showStart } from './browser/start';
import { play } from './store/playback';
import { dispatch } from './store/store';
import { followLanguage } from './ui/wording';

async function start(root: HTMLElement, signal: AbortSignal): Promise<void> {
  await connect(signal);
  await followLanguage(signal);
  flushSync(() => {
    createRoot(root).render(
      <StrictMode>
        <App />
      </StrictMode>,
    );
  });
  if (endStart()) dispatch(play);
  if (import.meta.env.PROD) prepareOffline(signal);
}

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element');
// An old browser would half work, and could save a state that it then cannot open.
if (!isTooOld()) {
  start(root, new AbortController().signal).catch((error: unknown) => {
    showStart('failed');
    reportError(error);
  });
}
