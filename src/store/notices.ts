import type { Notice, State } from './state';

export function notify(state: State, notice: Notice): State {
  return {
    ...state,
    notices: [...state.notices.filter(({ kind }) => kind !== notice.kind), notice],
  };
}

export function dismiss(state: State, notice: Notice): State {
  return { ...state, notices: state.notices.filter((other) => other !== notice) };
}
