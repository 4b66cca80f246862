import { subscribeWithSelector } from 'zustand/middleware';
import { createStore } from 'zustand/vanilla';
import { INITIAL_STATE, type State } from './state';

export const store = createStore<State>()(subscribeWithSelector(() => INITIAL_STATE));

export type Transition<Args extends unknown[] = []> = (state: State, ...args: Args) => State;

/** The one way that state changes: `dispatch(seek, 12)` applies a pure transition. */
export function dispatch<Args extends unknown[]>(
  transition: Transition<Args>,
  ...args: Args
): void {
  store.setState((state) => transition(state, ...args), true);
}
