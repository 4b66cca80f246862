import { goalOf } from '../../core/goal';
import type { Move } from '../../core/move';
import { callName, type Call } from '../../core/solver';
import {
  selectAtStart,
  selectMotion,
  selectNext,
  selectPlaying,
  selectRun,
} from '../../store/selectors';
import type { State } from '../../store/state';
import { selectLine } from '../../store/watch/lines';
import { selectCallTold } from '../../store/watch/story';
import { selectShowsWhy } from '../../store/watch/watch';
import { closeUpOf, type ToyView } from '../table/toyView';
import { CallStack } from './panels';
import { showTab } from './Tabs';

const openWhy = (): void => showTab('why');

/** The next move, while the run is paused somewhere within it. */
export function selectAwaited(state: State): Move | null {
  const isPaused = state.playback.is === 'resting' && state.feedback?.kind !== 'refusal';
  return isPaused && !selectAtStart(state) ? selectNext(state) : null;
}

/** The call whose goal the caption names. */
function selectBracketed(state: State): Call | null {
  const call = !selectAtStart(state) && !state.feedback && selectCallTold(state);
  return call && goalOf(selectRun(state).route.plan, call) ? call : null;
}

function whyToy(state: State): Partial<ToyView> {
  const isWaiting = state.playback.is === 'resting' && selectLine(state)?.is !== 'move';
  const next = isWaiting && selectNext(state);
  return {
    marked: next ? next.before ^ next.after : 0,
    // The call stack is lined up with the side view.
    view: 'side',
    viewRequest: -1,
    glance: null,
    Under: CallStack,
  };
}

export function toyOf(state: State): Partial<ToyView> {
  const shared: Partial<ToyView> = {
    hands: 'pulls',
    tellsMovable: selectPlaying(state) ? 'named' : 'markedOnHover',
    // A numeral rides on its ring, unless it is a hand that has moved it.
    steadyNumerals: state.playback.is === 'dragging' || selectMotion(state)?.kind === 'byHand',
  };
  if (selectShowsWhy(state)) return { ...shared, ...whyToy(state) };
  const call = selectBracketed(state);
  return {
    ...shared,
    ...closeUpOf(state),
    ...(call && { bracket: call.rings, bracketName: callName(call), onBracket: openWhy }),
    pointed: selectAwaited(state),
  };
}
