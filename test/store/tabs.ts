import { countMade } from '../../src/run/list';
import { importEarlier } from '../../src/saved/earlier';
import { savedOf } from '../../src/saved/records';
import { confirmStep } from '../../src/store/guide/guide';
import { addressQuery, pressRing } from '../../src/store/navigation';
import { openingState } from '../../src/store/opening';
import { createSaver } from '../../src/store/saving';
import { selectMade } from '../../src/store/selectors';
import { writeSnapshot } from '../../src/store/snapshot';
import { upTo } from '../referee';
import { position } from './driver';

/** A stand-in for localStorage, with the clock that its tabs share. */
export function newStorage(first = {}) {
  const items = new Map(Object.entries(first).filter(([, text]) => text));
  return {
    items,
    isFull: false,
    time: 1_000_000,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (this.isFull) throw Object.assign(new Error(), { name: 'QuotaExceededError' });
      items.set(key, text);
    },
  };
}

/** A tab that hears of the others only when it is shown or saves, as a frozen one does. */
export function openTab(storage, query = '', snapshot = null) {
  const now = () => (storage.time += 2000);
  const tab = {
    storage,
    state: null,
    show: () => (saver.save(), tab),
    do(transition, ...args) {
      const before = Object.values(savedOf(tab.state));
      tab.state = transition({ ...tab.state, now: now() }, ...args);
      if (Object.values(savedOf(tab.state)).some((part, at) => part !== before[at])) saver.save();
      return tab;
    },
    press: (rings) => Array.from(rings).reduce((it, ring) => it.do(pressRing, Number(ring)), tab),
    follow: (steps) => upTo(steps).reduce((it) => it.do(confirmStep), tab),
    visit: (address = '') => openTab(storage, address),
    reload: () => openTab(storage, addressQuery(tab.state), writeSnapshot(tab.state)),
    /** Such as "guide 20", or while matching "lost 10110". */
    get place() {
      const { name, corrects } = tab.state.screen;
      if (name !== 'match') return `${name} ${selectMade(tab.state)}`;
      return `${corrects ? 'lost' : name} ${position(tab.state)}`;
    },
    get offer() {
      return tab.state.offer && countMade(tab.state.offer);
    },
  };
  const saver = createSaver({
    storage: () => storage,
    now: now(),
    getState: () => tab.state,
    dispatch: (transition) => (tab.state = transition(tab.state)),
  });
  const saved = saver.open(saver.needsImport() ? importEarlier : undefined);
  tab.state = openingState({
    query,
    snapshot,
    saved,
    now: now(),
    loadId: `t${now()}`,
    browserLanguages: [],
  });
  saver.save();
  return tab;
}

export const visit = (query = '', storage = newStorage()) => openTab(storage, query);
