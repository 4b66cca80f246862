import type { Notice, State } from './state';

export function withdraw(state: State, kind: Notice['kind']): State {
  const notices = state.notices.filter((notice) => notice.kind !== kind);
  return notices.length === state.notices.length ? state : { ...state, notices };
}

export function notify(state: State, notice: Notice): State {
  return { ...state, notices: [...withdraw(state, notice.kind).notices, notice] };
}

export function dismiss(state: State, notice: Notice): State {
  return { ...state, notices: state.notices.filter((other) => other !== notice) };
}
