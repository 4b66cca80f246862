import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeRun } from '../../src/saved/runForm';
import { confirmStep, repeatStep } from '../../src/store/guide/guide';
import { applyDraft } from '../../src/store/guide/matching';
import { addressQuery } from '../../src/store/links';
import { pressRing } from '../../src/store/moves';
import { openGame, openMatch, openWatch } from '../../src/store/navigation';
import { reset, stepBack } from '../../src/store/playback';
import { changeSettings } from '../../src/store/preferences';
import { bringBack, selectOffer } from '../../src/store/runs';
import { selectRun, selectRunScreen } from '../../src/store/selectors';
import { upTo } from '../referee';
import { position } from './driver';
import { newStorage, openTab } from './tabs';

const GUIDE = '?start=97643&mode=guide';

test('an older tab neither undoes a guide nor reverts a setting', () => {
  const storage = newStorage();
  const [older, newer] = [openTab(storage, ''), openTab(storage, GUIDE)];
  upTo(20).forEach(() => newer.do(confirmStep));
  newer.do(changeSettings, { theme: 'dark' });
  older.do(changeSettings, { mirrored: true });
  const { state } = openTab(storage, '');
  expect([position(state), state.settings]).toMatchObject([
    '101110010',
    { theme: 'dark', mirrored: true },
  ]);
});

test.each([
  ['shown again takes up move 20', true, [21, undefined]],
  ['that never heard of move 20 offers it back', false, [6, 20]],
])('a tab at move 5 %s', (_, shown, cursors) => {
  const storage = newStorage();
  const older = openTab(storage, GUIDE);
  upTo(5).forEach(() => older.do(confirmStep));
  const newer = openTab(storage, '');
  upTo(15).forEach(() => newer.do(confirmStep));
  if (shown) older.show();
  older.do(confirmStep);
  expect([selectRun(older.state).cursor, selectOffer(older.state)?.run.cursor]).toEqual(cursors);
});

test('tabs pool their bests, and bests that are cleared stay cleared', () => {
  const storage = newStorage();
  const [one, two] = [1, 2].map((rings) => openTab(storage, `?rings=${rings}&mode=try`));
  one.do(pressRing, 1);
  for (const ring of [2, 1]) two.do(pressRing, ring);
  one.show();
  expect(one.state.bests).toHaveLength(2);
  two.do(clearResults);
  one.do(changeSettings, { sound: true });
  expect(storage.read().bests).toEqual([]);
});

test('another tab’s save leaves the rings that are being matched here', () => {
  const storage = newStorage();
  const [one, two] = [0, 1].map(() => openTab(storage, '?rings=3').do(openMatch));
  one.press('1');
  two.press('3');
  expect([one.show().place, two.show().place]).toEqual(['match 110', 'match 011']);
});

test('a run that arrives in mid-move lands the toy, and a setting that arrives does not', () => {
  const storage = newStorage();
  const one = openTab(storage, '?rings=4&mode=try').press('2');
  const two = one.reload().do(changeSettings, { theme: 'dark' });
  expect(one.show().state.playback.is).toBe('moving');
  two.press('1');
  expect([one.show().place, one.state.playback.is]).toEqual(['game 2', 'resting']);
});

test('when two tabs’ writes cross, the move that was written over is kept', () => {
  const storage = newStorage();
  const game = openTab(storage, '?rings=5&mode=try').press('1');
  const guide = openTab(storage, GUIDE);
  const unseen = new Map(game.show() && storage.items);
  storage.wait = 10;
  game.press('3');
  unseen.forEach((text, key) => storage.items.set(key, text));
  guide.follow(1);
  expect([game.show().place, guide.show().place]).toEqual(['game 2', 'guide 1']);
  expect(storage.read().runs.map(({ moves }) => moves)).toEqual(['13', '1']);
});

const ring = fc.integer({ min: 1, max: 3 });
const often = (weight, arbitrary) => ({ weight, arbitrary });
const anyEvent = fc.record({
  tab: fc.constantFrom(0, 1),
  event: fc.oneof(
    often(12, fc.record({ move: ring })),
    often(3, fc.record({ transition: fc.constantFrom(openWatch, openGame, openMatch, bringBack) })),
    often(3, fc.record({ button: fc.constantFrom('back', 'replace', 'replace') })),
    fc.record({ setting: fc.constantFrom('mirrored', 'sound', 'logLines'), value: fc.boolean() }),
    often(
      2,
      fc.record({
        visit: fc.constantFrom(
          'reload',
          'reload',
          '',
          '?rings=6&step=2',
          GUIDE,
          '?mode=try&rings=7',
        ),
      }),
    ),
    often(2, fc.constant({ shown: true })),
  ),
});

const showing = (state) => {
  const screen = selectRunScreen(state);
  const run = state.open[screen];
  return run ? writeRun({ screen, run }) : { screen, moves: '', byHand: [] };
};
/** The moves up to the last made by hand. */
const workIn = ({ moves, byHand }) => moves.slice(0, byHand.length && byHand.at(-1) + 1);
const isSamePuzzle = (a, b) => ['screen', 'start', 'goal'].every((field) => a[field] === b[field]);
const holds = (run, work) => isSamePuzzle(run, work) && run.moves.startsWith(workIn(work));

const BUTTONS = {
  move: { watch: pressRing, game: pressRing, match: pressRing, guide: confirmStep },
  back: { watch: stepBack, game: stepBack, match: applyDraft, guide: repeatStep },
  replace: { watch: reset, game: reset, match: applyDraft, guide: openMatch },
};

test('as two tabs act, reload and close at random, work is never lost without being offered back', () => {
  let offersSeen = 0;
  fc.assert(
    fc.property(fc.array(anyEvent, { minLength: 30, maxLength: 45 }), (events) => {
      const storage = newStorage();
      const tabs = [openTab(storage, ''), openTab(storage, GUIDE)];
      const settings = {};
      /** Every run that a person has moved by hand, as far as they got. */
      let work = [];

      for (const { tab: at, event } of events) {
        const tab = tabs[at];
        const screen = tab.state.screen.replace('lost', 'match');
        const [before, text] = [showing(tab.state), new Map(storage.items)];

        if (event.visit !== undefined) {
          const reloads = event.visit === 'reload';
          tabs[at] = openTab(storage, reloads ? addressQuery(tab.state) : event.visit);
        } else if (event.shown) {
          tab.show();
        } else if (event.setting) {
          if (tab.state.settings[event.setting] !== event.value)
            settings[event.setting] = event.value;
          tab.do(changeSettings, { [event.setting]: event.value });
        } else {
          const { transition = BUTTONS[event.button ?? 'move'][screen] } = event;
          const acted = tab.do(transition, event.move).acted;
          const after = showing(acted);
          const isOwnStep = !event.transition && (screen === 'match' || event.button !== 'replace');
          if (isOwnStep && isSamePuzzle(after, before)) {
            // Going back is the person's own act, and takes that much from their work.
            if (!holds(after, before)) work = work.filter((run) => !holds(before, run));
            if (after.moves !== before.moves && after.byHand.length > 0) work.push(after);
          } else if (
            after.screen === before.screen &&
            before.byHand.length > 0 &&
            !holds(after, before)
          ) {
            expect(holds(writeRun(selectOffer(acted)), before)).toBe(true);
            offersSeen++;
          }
        }

        if (event.visit === '' || event.shown) expect(storage.items).toEqual(text);
        const { runs, settings: kept = {} } = storage.read();
        expect(kept).toMatchObject(settings);
        // Past the ten earlier runs that are kept, the oldest may go.
        if (runs.length > 10) return;
        expect(work.filter((run) => !runs.some((saved) => holds(saved, run)))).toEqual([]);
      }
    }),
    { seed: 341, numRuns: 400 },
  );
  expect(offersSeen).toBeGreaterThan(200);
});
