import { pressRing } from '../../src/store/hands';
import { openingState } from '../../src/store/opening';
import { NOTHING_SAVED } from '../../src/store/saved';
import {
  selectList,
  selectMade,
  selectShownPosition,
  selectShownRings,
} from '../../src/store/selectors';
import { act, store } from '../../src/store/store';
import { digits } from '../referee';

export const now = () => store.getState();

export function arrive(query = '', arrival = {}) {
  const usual = {
    saved: NOTHING_SAVED,
    storageProblem: null,
    reloaded: null,
    browserLanguages: [],
  };
  store.setState(openingState({ ...usual, query, ...arrival }), true);
}

export function press(rings) {
  for (const ring of rings) act(pressRing, Number(ring));
}

export const position = () => digits(selectShownRings(now()), selectShownPosition(now()));

/** Such as "110 1/5". */
export const where = () => `${position()} ${selectMade(now())}/${selectList(now()).moves.length}`;
