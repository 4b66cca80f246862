import { readSaved, writeSaved } from '../../src/saved/form';
import { NOTHING_SAVED } from '../../src/saved/records';
import { pressRing } from '../../src/store/moves';
import { openingState } from '../../src/store/opening';
import { selectList, selectMade, selectPosition, selectRings } from '../../src/store/selectors';
import { dispatch, store } from '../../src/store/store';
import { digits } from '../referee';

export const now = () => store.getState();

export function arrive(query = '', saved = NOTHING_SAVED) {
  const inherited = saved.inherited ? [saved.inherited] : [];
  store.setState(openingState({ query, saved, inherited, browserLanguages: [] }), true);
}

/** Opens an address with what the present state would have left in storage. */
export const goTo = (query = '') => arrive(query, readSaved(writeSaved(now())));

export function press(rings) {
  for (const ring of rings) dispatch(pressRing, Number(ring));
}

export const position = (state = now()) => digits(selectRings(state), selectPosition(state));

/** Such as "110 1/5". */
export const where = () => `${position()} ${selectMade(now())}/${selectList(now()).moves.length}`;
