import '@testing-library/jest-dom/vitest';
import { cleanup, configure, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { setMaxListeners } from 'node:events';
import { afterEach, beforeAll, beforeEach, vi } from 'vitest';
import { App } from '../../src/App';
import { connect } from '../../src/browser/connect';
import { followLanguage } from '../../src/ui/wording';

// One signal ends the whole connection to the browser, which Node would take for a leak.
setMaxListeners(50);
let connection;
// A part that loads later is waited for, however busy the machine is.
configure({ asyncUtilTimeout: 30_000 });

// Compiling a part can outlast a query's patience on a busy machine, so it is done beforehand.
beforeAll(async () => {
  const parts = Object.values(import.meta.glob('../../src/ui/**/*.tsx'));
  const words = Object.values(import.meta.glob('../../src/i18n/*/learn.ts'));
  await Promise.all([...parts, ...words].map((load) => load()));
}, 120_000);

/** A laptop with reduced motion, where a step lands at once, unless told otherwise. */
export function chooseDevice({ isLaptop = true, reducedMotion = true } = {}) {
  vi.stubGlobal('matchMedia', (query) => {
    const matches = query.includes('reduced-motion')
      ? reducedMotion
      : isLaptop && query.includes('min-height');
    return Object.assign(new EventTarget(), { matches });
  });
}

beforeEach(() => {
  // jsdom lacks all of these.
  chooseDevice();
  vi.stubGlobal(
    'ResizeObserver',
    class {
      observe() {}
      unobserve() {}
      disconnect() {}
    },
  );
  Object.assign(navigator, { userActivation: { isActive: true } });
  document.elementFromPoint = () => null;
  Element.prototype.scrollIntoView = () => {};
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
  await connect(connection.signal);
  await followLanguage(connection.signal);
  render(wrap(<App />));
  return userEvent.setup();
}

export const button = (name) => screen.getByRole('button', { name });
export const slider = (name) => screen.getByRole('slider', { name });
export const radio = (name) => screen.getByRole('radio', { name });
export const counter = () => screen.getByTestId('counter').textContent;
/** The caption's heading, and the words under it. */
export const said = () =>
  ['h2', 'p'].map((tag) =>
    screen.getByTestId('caption').querySelector(tag).textContent.replaceAll('\u00a0', ' '),
  );
export const drawn = () =>
  document.querySelector('svg[data-position]').getAttribute('data-position');
