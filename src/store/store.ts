import { subscribeWithSelector } from 'zustand/middleware';
import { createStore } from 'zustand/vanilla';
import { INITIAL_STATE, type State } from './state';

export const store = createStore<State>()(subscribeWithSelector(() => INITIAL_STATE));

export type Transition<Args extends unknown[] = []> = (state: State, ...args: Args) => State;

/** The one way that state changes: `dispatch(seek, 12)` applies a pure transition, which is told the time. */
export function dispatch<Args extends unknown[]>(
  transition: Transition<Args>,
  ...args: Args
): void {
  // oxlint-disable-next-line no-restricted-globals
  store.setState((state) => transition({ ...state, now: Date.now() }, ...args), true);
}
