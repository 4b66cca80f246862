import fc from 'fast-check';
import { expect, test } from 'vitest';
import { en } from '../../src/i18n/en';
import { holdsWork } from '../../src/run/keeping';
import { writeRun } from '../../src/saved/runForm';
import { countSecond, playLevel, review, selectTiming } from '../../src/store/game/game';
import { clearResults, resultAt } from '../../src/store/game/results';
import { takeShortcut, undo } from '../../src/store/game/shortcuts';
import { changeStride, confirmStep, jumpGuide, repeatStep } from '../../src/store/guide/guide';
import { applyDraft } from '../../src/store/guide/matching';
import { shareQuery } from '../../src/store/links';
import { moveForMe, pressRing } from '../../src/store/moves';
import { goBack, openGame, openLost, openMatch, openWatch } from '../../src/store/navigation';
import { reset } from '../../src/store/playback';
import {
  changeSettings,
  chooseCounting,
  chooseView,
  toggleCloseUp,
} from '../../src/store/preferences';
import { bringBack, keepGameTime, reopenRun } from '../../src/store/runs';
import { selectRun } from '../../src/store/selectors';
import { hint } from '../../src/store/showHow';
import { RESTING } from '../../src/store/state';
import { seek, setRings } from '../../src/store/watch';
import { position } from './driver';
import { gameText } from '../../src/ui/game/gameText';
import { upTo } from '../referee';
import { newStorage, openTab, visit } from './tabs';

const GAME = '?rings=3&mode=try';
const said = ({ state }) => gameText({ ...state, playback: RESTING }, en)[1];
const problems = ({ state }) => state.notices.map(({ problem }) => problem);

test('a challenge keeps its own counting, whatever the settings and however it is reopened', () => {
  const back = visit('?rings=5&count=paired&mode=try&moves=16&seconds=60').press('1').visit();
  expect(said(back.do(chooseCounting, 'single').press('31215121312141213121'))).toMatch(
    /^You win: the sender took 16/,
  );
});

test('a solve with help says so, and cannot win on either side', () => {
  const helped = upTo(5).reduce((tab) => tab.do(moveForMe), visit(`${GAME}&moves=7&seconds=9`));
  expect(said(helped)).toMatch(/^No winner: the sender took 7 moves in 0:09\. You used hints\./);
  const friend = () => visit(shareQuery(helped.state));
  expect(said(friend())).toBe('A challenge: the sender took 5 moves, with help.');
  expect(said(friend().press('1113121'))).toMatch(/^No winner/);
  const quick = visit('?rings=3&mode=try&moves=7').do(takeShortcut, 2);
  expect(said(quick.press('12131121').press('3121'))).not.toMatch(/You win/);
});

test('the time since the last move outlasts a change of level', () => {
  const tab = visit(GAME)
    .press('1')
    .do(countSecond)
    .do(countSecond)
    .do(playLevel, 4)
    .do(playLevel, 3);
  expect(tab.press('3121').state.achievements.results).toMatchObject([{ seconds: 2 }]);
});

test('the stopwatch runs on when a game is undone to its start', () => {
  expect(selectTiming(visit(GAME).state)).toBe(false);
  expect(selectTiming(visit(GAME).press('1').do(countSecond).do(undo).state)).toBe(true);
});

test('the keys for a view change no setting in Why, where the view is fixed', () => {
  const { settings } = visit('?tab=why').do(chooseView, 'tip').do(toggleCloseUp).state;
  expect([settings.view, settings.closeUp]).toEqual(['side', false]);
});

test('a stopwatch that stops does not undo a move made in another tab', () => {
  const one = visit(GAME).press('1');
  one.visit().press('3');
  expect([one.do(countSecond).do(keepGameTime).place, one.visit().place]).toEqual([
    'game 2',
    'game 2',
  ]);
});

test('Review keeps a paired game’s counting, and its detour through a reload', () => {
  const { state } = visit(`${GAME}&count=paired`).press('1113121').do(review).reload();
  const { counting, route } = selectRun(state);
  expect([counting, route.singles.length, route.isReplay]).toEqual(['paired', 7, true]);
});

test('tabs pool their results, a hinted win too, and what is cleared stays cleared', () => {
  const one = visit(GAME);
  const two = one.visit('?rings=4&mode=try');
  const stale = one.visit();
  one.do(hint).press('13121');
  two.press('2141213121');
  const marks = () => [3, 4].map((rings) => resultAt(one.visit(GAME).state, rings));
  expect(marks()).toEqual(['helped', 'perfect']);
  stale.show();
  two.do(clearResults);
  stale.do(changeSettings, { sound: true });
  expect([marks(), one.visit().state.achievements.earned]).toEqual([[null, null], 4]);
});

test('rings entered in one tab are not erased by a tab that entered its own earlier', () => {
  const one = visit().do(openMatch).press('1').do(goBack);
  one.visit().do(openMatch).press('9');
  one.do(changeSettings, { sound: true });
  expect(position(one.visit().state)).toBe('011111110');
});

test('data from a newer version is never overwritten', () => {
  const storage = newStorage({ 'chinese-rings/settings': '{"version":2,"theme":"sepia"}' });
  const before = [...storage.items];
  const tab = visit(GAME, storage).press('1').do(changeSettings, { sound: true });
  expect([[...storage.items], problems(tab)]).toEqual([before, ['newer']]);
});

test.each([
  { moves: '1314' },
  { moves: '15' },
  { goal: '00' },
  { byHand: [4] },
  { byHand: [1, 1] },
  { seconds: -1 },
  { shortcuts: [[0, 9]] },
  { replayAt: 9 },
])('a run with %j is not trusted, is reported once, and costs nothing else', (change) => {
  const tab = visit('?rings=5').press('1').visit(GAME).press('131');
  const key = `chinese-rings/run/${tab.state.open.game.id}`;
  tab.storage.items.set(
    key,
    JSON.stringify({ ...JSON.parse(tab.storage.getItem(key)), ...change }),
  );
  const next = tab.visit();
  expect([next.place, problems(next), problems(tab.visit())]).toEqual(['watch 1', ['corrupt'], []]);
});

test('a clock that is put back loses no move', () => {
  const tab = visit(GAME).press('1');
  tab.storage.time = 0;
  expect(tab.visit().press('3').visit().place).toBe('game 2');
});

const LINKS = [
  '',
  '?rings=3',
  '?rings=4&step=2',
  '?start=1010',
  GAME,
  `${GAME}&moves=5`,
  '?mode=guide',
  '?rings=4&mode=guide',
  '?rings=4&mode=guide&step=6&stride=3',
  '?start=1010&mode=guide',
];
const ON_EACH_SCREEN = {
  watch: [[pressRing, 1], [pressRing, 2], [pressRing, 3], [reset], [seek, 1], [setRings, 4]],
  game: [
    [pressRing, 1],
    [pressRing, 2],
    [pressRing, 3],
    [reset],
    [playLevel, 3],
    [playLevel, 4],
    [countSecond],
    [hint],
  ],
  guide: [
    [confirmStep],
    [confirmStep],
    [repeatStep],
    [openLost],
    [changeStride, 1],
    [jumpGuide, 'end'],
  ],
  match: [[pressRing, 1], [pressRing, 4], [applyDraft], [goBack]],
  lost: [[pressRing, 1], [pressRing, 4], [applyDraft], [goBack]],
};
const ANYWHERE = [[openWatch], [openGame], [openMatch], [bringBack], [chooseCounting, 'paired']];

test('among three tabs, a run changes only through one that holds it, and work can always be reopened', () => {
  const event = fc.record({
    tab: fc.nat(2),
    kind: fc.constantFrom('own', 'own', 'own', 'own', 'anywhere', 'link', 'reload', 'back'),
    pick: fc.noBias(fc.nat(119)),
  });
  const stored = (storage) =>
    new Map(
      openTab(newStorage(Object.fromEntries(storage.items))).state.runs.map((run) => [run.id, run]),
    );
  const heldBy = ({ state }) => Object.values(state.open).map((run) => run?.id);
  let mostWork = 0;

  fc.assert(
    fc.property(fc.array(event, { minLength: 25, maxLength: 45 }), (events) => {
      const storage = newStorage();
      const tabs = upTo(3).map(() => visit('?rings=4', storage));
      const histories = tabs.map(() => []);
      for (const { tab: at, kind, pick } of events) {
        const choose = (list) => list[pick % list.length];
        const tab = tabs[at].show();
        const before = stored(storage);
        const held = heldBy(tab);
        if (kind === 'own') tab.do(...choose(ON_EACH_SCREEN[tab.state.screen]));
        if (kind === 'anywhere') tab.do(...choose(ANYWHERE));
        if (kind === 'link') histories[at].push(tab);
        if (kind === 'link') tabs[at] = tab.visit(choose(LINKS));
        if (kind === 'back') tabs[at] = (histories[at].pop() ?? tab).reload();
        if (kind === 'reload') expect((tabs[at] = tab.reload()).place).toBe(tab.place);

        const after = stored(storage);
        for (const [id, run] of before) {
          if (holdsWork(run)) expect(after.has(id)).toBe(true);
          const isOthers = after.has(id) && ![...held, ...heldBy(tabs[at])].includes(id);
          if (isOthers) expect(writeRun(after.get(id))).toEqual(writeRun(run));
        }
      }
      const work = [...stored(storage).values()].filter(holdsWork);
      mostWork = Math.max(mostWork, work.length);
      for (const run of work) {
        const reopened = selectRun(tabs[0].visit().do(reopenRun, run).state);
        expect(writeRun({ ...reopened, touched: 0 })).toEqual(writeRun({ ...run, touched: 0 }));
      }
    }),
    { seed: 29, numRuns: 120 },
  );
  expect(mostWork).toBeGreaterThan(5);
});
