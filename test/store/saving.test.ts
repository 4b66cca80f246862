import fc from 'fast-check';
import { expect, test } from 'vitest';
import { en } from '../../src/i18n/en';
import { holdsWork } from '../../src/run/keeping';
import { writeRun } from '../../src/saved/runForm';
import {
  chooseLevel,
  countSecond,
  newGame,
  restartGame,
  review,
  selectTiming,
} from '../../src/store/game/game';
import { hint, moveForMe } from '../../src/store/game/hints';
import { clearResults, resultAt } from '../../src/store/game/results';
import { takeShortcut, undo } from '../../src/store/game/shortcuts';
import { changeStride, confirmStep, jumpGuide, repeatStep } from '../../src/store/guide/guide';
import { goOn } from '../../src/store/learn/learn';
import { applyDraft } from '../../src/store/match/applying';
import { openCorrection } from '../../src/store/match/matching';
import { goBack, openScreen, pressRing, shareQuery } from '../../src/store/navigation';
import { reset } from '../../src/store/playback';
import { changeSettings, chooseCounting } from '../../src/store/preferences';
import { bringBack, reopenRun } from '../../src/store/runs';
import { selectRun } from '../../src/store/selectors';
import { RESTING } from '../../src/store/state';
import { seek, setRings } from '../../src/store/watch/watch';
import { position } from './driver';
import { gameText } from '../../src/ui/game/gameText';
import { actions } from '../../src/ui/watch/actions';
import { upTo } from '../referee';
import { newStorage, openTab, visit } from './tabs';

const GAME = '?rings=3&mode=try';
const said = ({ state }) => gameText({ ...state, playback: RESTING }, en).join(' ');
const problems = ({ state }) => state.notices.map(({ problem }) => problem);

test('a challenge keeps its own counting, whatever the settings and however it is reopened', () => {
  const back = visit('?rings=5&count=paired&mode=try&moves=16&seconds=60').press('1').visit();
  expect(said(back.do(chooseCounting, 'single').press('31215121312141213121'))).toMatch(
    /^You win! You: 16 moves in 0:00\. The sender: 16 moves in 1:00\./,
  );
});

test('a solve with help says so, and cannot win on either side', () => {
  const helped = upTo(5).reduce((tab) => tab.do(moveForMe), visit(`${GAME}&moves=7&seconds=9`));
  expect(said(helped)).toMatch(
    /^No winner You: 5 moves in 0:00, with help\. The sender: 7 moves in 0:09\./,
  );
  const friend = () => visit(shareQuery(helped.state));
  expect(said(friend())).toContain('A challenge: the sender took 5 moves in 0:00, with help.');
  expect(said(friend().press('1113121'))).toMatch(/^No winner/);
  const quick = visit('?rings=3&mode=try&moves=7').do(takeShortcut, 2);
  expect(said(quick.press('12131121').press('3121'))).not.toMatch(/You win/);
});

test('the time since the last move outlasts a change of level', () => {
  const tab = visit(GAME)
    .press('1')
    .do(countSecond)
    .do(countSecond)
    .do(chooseLevel, 4)
    .do(chooseLevel, 3);
  expect(tab.press('3121').state.achievements.results).toMatchObject([{ seconds: 2 }]);
});

test('the stopwatch runs on when a game is undone to its start', () => {
  expect(selectTiming(visit(GAME).state)).toBe(false);
  expect(selectTiming(visit(GAME).press('1').do(countSecond).do(undo).state)).toBe(true);
});

test.each([
  ['in a second tab', (tab) => tab.visit(GAME)],
  ['in a tab that was already open', (_, other) => other.show()],
  ['after Back', (_, other) => other.reload()],
])('a minute’s thought counts when the game is finished %s', (_, turnTo) => {
  const tab = visit(GAME).press('1');
  const other = tab.visit();
  upTo(60).forEach(() => tab.do(countSecond));
  expect(turnTo(tab, other).press('3121').state.achievements.results).toMatchObject([
    { seconds: 60 },
  ]);
});

test('a hint is remembered by a reload and by another tab', () => {
  for (const turnTo of ['reload', 'visit']) {
    const { state } = visit(GAME).press('1').do(hint)[turnTo]().press('3121');
    expect(state.achievements.results).toMatchObject([{ help: 'hints' }]);
  }
});

test('one bad result costs only itself, and is reported', () => {
  const tab = visit(GAME).press('13121').visit('?rings=4&mode=try').press('2141213121');
  const key = 'chinese-rings/achievements';
  tab.storage.items.set(key, tab.storage.getItem(key).replace('"moves":5', '"moves":"five"'));
  const next = tab.visit();
  expect([next.state.achievements.results, problems(next)]).toMatchObject([
    [{ rings: 4 }],
    ['corrupt'],
  ]);
});

test('the keys for a view change no setting in Why, where the view is fixed', () => {
  const applying = (link) =>
    ['tip', 'closeUp'].map((name) => actions[name].when(visit(link).state));
  expect(['?tab=why', '?tab=moves'].map(applying)).toEqual([
    [false, false],
    [true, true],
  ]);
});

test('a stopwatch’s tick does not undo a move made in another tab, which keeps the longer clock', () => {
  const one = visit(GAME).press('1');
  one.visit().press('3');
  expect([one.do(countSecond).place, one.visit().place]).toEqual(['game 2', 'game 2']);
  expect(selectRun(one.visit().state).seconds).toBe(1);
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
  const one = visit().do(openScreen, 'match').press('1').do(goBack);
  one.visit().do(openScreen, 'match').press('9');
  one.do(changeSettings, { sound: true });
  expect(position(one.visit().state)).toBe('011111110');
});

test('Cancel in Match my toy changes no guide, and leaves alone rings that another tab entered', () => {
  const one = visit('?rings=4&mode=guide').follow(2).visit('?rings=5').do(openScreen, 'match');
  const { runs } = one.press('4').state;
  one.visit().press('3');
  expect([one.show().do(goBack).state.runs, one.visit().place]).toEqual([runs, 'match 0000']);
});

test('two stale tabs do not delete and rewrite a run for ever', () => {
  const one = visit(GAME).press('1');
  const two = one.visit().do(undo);
  one.visit().do(newGame, 3, 'on');
  const sizes = [one, two, one, two, one, two].map((tab) => tab.show().storage.length);
  expect(sizes.slice(2)).toEqual([2, 2, 2, 2]);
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
  const key = `chinese-rings/run/${selectRun(tab.state).id}`;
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
  '?start=1010&mode=guide&stride=4',
  '?count=paired',
  '?mode=try&count=paired',
  '?mode=learn',
  '?chapter=recipe',
];
const ON_EACH_SCREEN = {
  watch: [[pressRing, 1], [pressRing, 2], [pressRing, 3], [reset], [seek, 1], [setRings, 4]],
  game: [
    [pressRing, 1],
    [pressRing, 2],
    [pressRing, 3],
    [restartGame],
    [takeShortcut, 2],
    [undo],
    [chooseLevel, 3],
    [chooseLevel, 4],
    [countSecond],
    [hint],
  ],
  guide: [
    [confirmStep],
    [confirmStep],
    [repeatStep],
    [openCorrection],
    [changeStride, 1],
    [jumpGuide, 'end'],
  ],
  match: [[pressRing, 1], [pressRing, 4], [applyDraft], [goBack]],
  learn: [[pressRing, 1], [goOn], [goBack]],
};
const ANYWHERE = [
  ...['watch', 'game', 'match', 'learn'].map((name) => [openScreen, name]),
  [bringBack],
  [chooseCounting, 'paired'],
];

test('among three tabs, a link changes no record, a run changes only through a tab that holds it, and work can always be reopened', () => {
  const event = fc.record({
    tab: fc.nat(2),
    kind: fc.constantFrom('own', 'own', 'own', 'own', 'anywhere', 'link', 'reload', 'back'),
    pick: fc.noBias(fc.nat(839)),
  });
  const stored = (storage) =>
    new Map(
      openTab(newStorage(Object.fromEntries(storage.items))).state.runs.map((run) => [run.id, run]),
    );
  const heldBy = ({ state }) => [state.screen, ...state.behind].map(({ run }) => run.id);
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
        const records = new Map(storage.items);
        if (kind === 'own') tab.do(...choose(ON_EACH_SCREEN[tab.state.screen.name]));
        if (kind === 'anywhere') tab.do(...choose(ANYWHERE));
        if (kind === 'link') histories[at].push(tab);
        if (kind === 'link') tabs[at] = tab.visit(choose(LINKS));
        if (kind === 'back') tabs[at] = (histories[at].pop() ?? tab).reload();
        if (kind === 'reload') expect((tabs[at] = tab.reload()).place).toBe(tab.place);
        // Looking is not work.
        if (kind !== 'own' && kind !== 'anywhere') expect(storage.items).toEqual(records);

        const after = stored(storage);
        for (const [id, run] of before) {
          if (holdsWork(run)) expect(after.has(id)).toBe(true);
          const isOthers = after.has(id) && ![...held, ...heldBy(tabs[at])].includes(id);
          if (isOthers) expect(writeRun(after.get(id))).toEqual(writeRun(run));
        }
      }
      // A stale tab may write a pruned run again, but soon none has anything more to write.
      for (const tab of [...tabs, ...tabs]) tab.show();
      const settled = new Map(storage.items);
      for (const tab of tabs) expect(tab.show().storage.items).toEqual(settled);

      const work = [...stored(storage).values()].filter(holdsWork);
      mostWork = Math.max(mostWork, work.length);
      for (const run of work) {
        const reopened = selectRun(tabs[0].visit().do(reopenRun, run).state);
        expect(writeRun({ ...reopened, touched: 0 })).toEqual(writeRun({ ...run, touched: 0 }));
      }
    }),
    { seed: 29, numRuns: 80 },
  );
  expect(mostWork).toBeGreaterThan(5);
});
