import { shallow } from 'zustand/shallow';
import { confirmByTimer, selectStep, selectStepMs } from '../store/guide/guide';
import type { State } from '../store/state';
import { dispatch, store } from '../store/store';
import { isTalking } from './speech';

const LISTENING_MS = 100;

/** Goes on when each move of the step has had its time, and the voice has said it. Returns the way to stop. */
export function runHandsFree(): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function goOn(): void {
    if (isTalking()) timer = setTimeout(goOn, LISTENING_MS);
    else dispatch(confirmByTimer);
  }
  function wait(): void {
    clearTimeout(timer);
    timer = setTimeout(goOn, selectStepMs(store.getState()));
  }
  const select = (state: State): unknown[] => [selectStep(state), selectStepMs(state)];
  const unsubscribe = store.subscribe(select, wait, { equalityFn: shallow });
  wait();
  return () => {
    unsubscribe();
    clearTimeout(timer);
  };
}
