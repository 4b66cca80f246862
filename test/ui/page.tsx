import '@testing-library/jest-dom/vitest';
import { cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, beforeEach, vi } from 'vitest';
import { App } from '../../src/App';
import { connect } from '../../src/browser/connect';
import { followLanguage } from '../../src/ui/wording';

let connection;

beforeEach(() => {
  // jsdom lacks these. With reduced motion, a step shows its resting position at once.
  vi.stubGlobal('matchMedia', (query) =>
    Object.assign(new EventTarget(), { matches: query.includes('reduced-motion') }),
  );
  vi.stubGlobal(
    'ResizeObserver',
    class {
      observe() {}
      disconnect() {}
    },
  );
  HTMLDialogElement.prototype.showModal = function () {
    this.open = true;
  };
  HTMLDialogElement.prototype.close = function () {
    this.open = false;
    this.dispatchEvent(new Event('close'));
  };
  localStorage.clear();
});

afterEach(() => {
  cleanup();
  connection?.abort();
  vi.restoreAllMocks();
});

/** Opens the whole page at an address, as main.tsx does. */
export async function openPage(query, wrap = (app) => app) {
  history.replaceState(null, '', `/${query}`);
  connection = new AbortController();
  connect(connection.signal);
  await followLanguage(connection.signal);
  render(wrap(<App />));
  return userEvent.setup();
}

export const button = (name) => screen.getByRole('button', { name });
export const slider = (name) => screen.getByRole('slider', { name });
export const drawn = () =>
  document.querySelector('svg[data-position]').getAttribute('data-position');
