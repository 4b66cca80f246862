import { createStore } from 'zustand/vanilla';
import { settle } from './settle';
import { INITIAL_STATE, type State } from './state';

export const store = createStore<State>(() => INITIAL_STATE);

/** The one way that state changes: `act(seek, 12)` applies a pure transition and settles it. */
export function act<Args extends unknown[]>(
  transition: (state: State, ...args: Args) => State,
  ...args: Args
): void {
  store.setState((state) => settle(transition(state, ...args)), true);
}
