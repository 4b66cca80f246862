import { StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { connect } from './browser/connect';
import { prepareOffline } from './browser/offline';
import { followLanguage } from './ui/wording';

async function start(root: HTMLElement, signal: AbortSignal): Promise<void> {
  connect(signal);
  await followLanguage(signal);
  flushSync(() => {
    createRoot(root).render(
      <StrictMode>
        <App />
      </StrictMode>,
    );
  });
  if (import.meta.env.PROD) prepareOffline();
}

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element');
void start(root, new AbortController().signal);
