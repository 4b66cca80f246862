import type { KeyPress } from '../../browser/keys';
import { notify } from '../../store/state';
import { dispatch, store } from '../../store/store';
import { VIEWS, actionsOf, selectActions } from '../page/screens';
import type { Action } from './actions';

/** Does what a key means here. One that has a meaning only on another screen says so. */
export function takeKey({ name, isRepeat, hasOwnUse }: KeyPress): boolean {
  const state = store.getState();
  if (name.length === 1 && name !== ' ' && !state.settings.characterKeys) return false;
  const hasKey = ({ keys }: Action): boolean => keys.includes(name);
  const action = selectActions(state).find(hasKey);
  if (action && (action.repeats || !isRepeat)) action.act(name);
  const isStray =
    !action && !hasOwnUse && Object.values(VIEWS).some(({ view }) => actionsOf(view).some(hasKey));
  if (isStray) dispatch(notify, { kind: 'strayKey', key: name });
  return action !== undefined;
}
