import { countMade } from '../../src/run/list';
import { readSaved } from '../../src/saved/form';
import { savedOf } from '../../src/saved/records';
import { confirmStep } from '../../src/store/guide/guide';
import { addressQuery } from '../../src/store/links';
import { pressRing } from '../../src/store/moves';
import { entryOf, openingState } from '../../src/store/opening';
import { selectOffer } from '../../src/store/runs';
import { createSaver } from '../../src/store/saving';
import { selectMade, selectMatching } from '../../src/store/selectors';
import { upTo } from '../referee';
import { position } from './driver';

export function newStorage(form?) {
  const items = new Map(form ? [['chinese-rings', form]] : []);
  return {
    items,
    isFull: false,
    time: 0,
    /** Milliseconds between one thing and the next. */
    wait: 1000,
    getItem: (key) => items.get(key) ?? null,
    setItem(key, text) {
      if (this.isFull) throw Object.assign(new Error(), { name: 'QuotaExceededError' });
      items.set(key, text);
    },
    read: () => JSON.parse(items.get('chinese-rings') ?? '{"runs":[]}'),
  };
}

/** A tab that hears of the others only when it is shown, as a frozen one does. */
export function openTab(storage, query = '', session = null, entry = null) {
  const tab = {
    state: null,
    show: () => (saver.refresh(), tab),
    /** The state just after the last transition, before it was merged with any other tab's. */
    acted: null,
    do(transition, ...args) {
      const before = Object.values(savedOf(tab.state));
      tab.state = tab.acted = transition(tab.state, ...args);
      if (Object.values(savedOf(tab.state)).some((part, at) => part !== before[at])) saver.save();
      return tab;
    },
    press: (rings) => Array.from(rings).reduce((it, ring) => it.do(pressRing, Number(ring)), tab),
    follow: (steps) => upTo(steps).reduce((it) => it.do(confirmStep), tab),
    visit: (address = '') => openTab(storage, address),
    reload: () => openTab(storage, addressQuery(tab.state), session, entryOf(tab.state)),
    /** Such as "guide 20", or while matching "lost 10110". */
    get place() {
      const { state } = tab;
      return `${state.screen} ${selectMatching(state) ? position(state) : selectMade(state)}`;
    },
    get offer() {
      const offered = selectOffer(tab.state);
      return offered && countMade(offered.run, 'single');
    },
  };
  const saver = createSaver({
    storage: () => storage,
    now: () => (storage.time += storage.wait),
    getState: () => tab.state,
    dispatch: (transition) => (tab.state = transition(tab.state)),
  });
  const inherited = [session, storage.getItem('chinese-rings')].flatMap(
    (form) => readSaved({ form, supplement: null }).inherited ?? [],
  );
  tab.state = openingState({ query, entry, saved: saver.opened, inherited, browserLanguages: [] });
  if (tab.state.runs !== saver.opened.runs) saver.save();
  return tab;
}
