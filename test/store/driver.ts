import { NOTHING_SAVED, mergeSaved, readRecord, writeRecords } from '../../src/saved/records';
import { pressRing } from '../../src/store/navigation';
import { openingState } from '../../src/store/opening';
import { selectList, selectMade, selectPosition, selectRings } from '../../src/store/selectors';
import { dispatch, store } from '../../src/store/store';
import { digits } from '../referee';

export const now = () => store.getState();

let visits = 0;

export function arrive(query = '', saved = NOTHING_SAVED) {
  const visit = { query, saved, now: Date.now(), loadId: `t${++visits}`, browserLanguages: [] };
  store.setState(openingState(visit), true);
}

/** What a state leaves in storage, read back. */
export const reread = (state) =>
  [...writeRecords(state)].map((record) => readRecord(...record)).reduce(mergeSaved, NOTHING_SAVED);

/** Opens an address in a new tab. */
export const goTo = (query = '') => arrive(query, reread(now()));

export function press(rings) {
  for (const ring of rings) dispatch(pressRing, Number(ring));
}

export const position = (state = now()) => digits(selectRings(state), selectPosition(state));

/** Such as "110 1/5". */
export const where = () => `${position()} ${selectMade(now())}/${selectList(now()).moves.length}`;
