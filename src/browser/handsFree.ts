import { shallow } from 'zustand/shallow';
import { confirmByTimer, selectStep } from '../store/guide';
import { settleHandsFree } from '../store/handsFree';
import type { State } from '../store/state';
import { dispatch, store } from '../store/store';
import { isTalking } from './speech';

const LISTENING_MS = 100;
/** A press this soon after Hands-free has gone on was meant for the step before. */
const LATE_PRESS_MS = 1000;

/** Goes on when each move of the step has had its time, and the voice has said it. Returns the way to stop. */
export function runHandsFree(): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function goOn(): void {
    if (isTalking()) timer = setTimeout(goOn, LISTENING_MS);
    else dispatch(confirmByTimer);
  }
  function wait(): void {
    clearTimeout(timer);
    const state = store.getState();
    const time = state.settings.handPace * (selectStep(state)?.moves.length ?? 1);
    const late = Math.min(LATE_PRESS_MS, time / 2);
    timer = setTimeout(() => {
      timer = setTimeout(goOn, time - late);
      dispatch(settleHandsFree);
    }, late);
  }
  const select = (state: State): unknown[] => [
    state.open.guide?.cursor,
    selectStep(state)?.end,
    state.settings.handPace,
  ];
  const unsubscribe = store.subscribe(select, wait, { equalityFn: shallow });
  wait();
  return () => {
    unsubscribe();
    clearTimeout(timer);
  };
}
