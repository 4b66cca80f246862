// What each release wrote to storage must open whole. The JSON files never change.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { en } from '../../src/i18n/en';
import { holdsWork } from '../../src/run/keeping';
import { chooseLevel } from '../../src/store/game/game';
import { resultAt } from '../../src/store/game/results';
import { shortcutsIn, undo } from '../../src/store/game/shortcuts';
import { guideOtherWay } from '../../src/store/guide/guide';
import { selectStride } from '../../src/store/guide/screen';
import { isChapterDone, selectExercise, skipTask } from '../../src/store/learn/learn';
import { addCard, selectRecipe } from '../../src/store/learn/recipe';
import { CHAPTERS } from '../../src/store/learn/tasks';
import { selectDraft } from '../../src/store/match/matching';
import { goBack, openScreen } from '../../src/store/navigation';
import { land, stepForward } from '../../src/store/playback';
import { changeSettings } from '../../src/store/preferences';
import { runOn } from '../../src/store/runs';
import { selectRun } from '../../src/store/selectors';
import { selectAuto } from '../../src/store/speed';
import { gameText } from '../../src/ui/game/gameText';
import { guideText } from '../../src/ui/guide/guideText';
import { watchText } from '../../src/ui/watch/watchText';
import { positionOf } from '../../src/run/run';
import { writeRecords } from '../../src/saved/records';
import { digits } from '../referee';
import { position } from '../store/driver';
import { newStorage, visit } from '../store/tabs';
import version1 from './version1.json';
import version2 from './version2.json';
import version3 from './version3.json';
import version4 from './version4.json';
import version5 from './version5.json';

const storageOf = ({ saved, supplement }) =>
  newStorage({ 'chinese-rings': saved, 'chinese-rings-supplement': supplement });
/** A second visit, which reads only what the first one imported. */
const upgraded = (save) => visit('', storageOf(save)).visit();
const chaptersDone = ({ state }) =>
  CHAPTERS.filter((chapter) => isChapterDone(state.achievements.learned, chapter));
const taskOf = (tab) => selectExercise(tab.do(openScreen, 'learn').state).task.name;

test.each([...version1, ...version2, ...version3, ...version4])('opens whole: $name', (save) => {
  const storage = storageOf(save);
  const before = [...storage.items];
  const first = visit('', storage);
  const { state } = first.visit();
  expect([first.state.notices, state.notices]).toEqual([[], []]);
  if (state.screen.name !== 'learn')
    expect([position(first.state), position(state)]).toEqual([save.position, save.position]);
  expect([...storage.items].slice(0, before.length)).toEqual(before);

  const { run, discarded, runs = [run, discarded], settings, bests } = JSON.parse(save.saved);
  const { pace, handPace: _pace, widePanel: _wide, ...same } = settings;
  expect(state.settings).toMatchObject({ ...same, speed: pace });
  for (const best of bests)
    expect(state.achievements.results).toContainEqual({ ...best, help: 'none', wonAt: 0 });
  for (const { start, moves, byHand, seconds } of runs.filter(Boolean)) {
    const kept = state.runs.find(
      (it) => it.cursor === moves.length && digits(it.route.rings, it.route.start) === start,
    );
    expect(kept).toMatchObject({ byHand, seconds, counting: settings.counting });
  }
});

describe('release f723356', () => {
  const [guide, games, course, settings, corrected] = version3.map((save) => () => upgraded(save));

  test('a guide keeps its stride', () => {
    const tab = guide();
    expect([tab.place, selectStride(tab.state), guideText(tab.state, en)[0]]).toEqual([
      'guide 40',
      4,
      'Put rings 1–3 on',
    ]);
  });
  test('games keep their shortcuts and stars', () => {
    const tab = games();
    expect([shortcutsIn(tab.state), [3, 4, 5].map((rings) => resultAt(tab.state, rings))]).toEqual([
      [5, 4],
      ['perfect', 'perfect', 'perfect'],
    ]);
    expect(position(tab.do(undo).state)).toBe('010000');
  });
  test('Learn opens at the chapter that replaces its own', () => {
    expect([course().place, chaptersDone(course()), taskOf(course())]).toEqual([
      'watch 0',
      ['onOff', 'stick'],
      'countOff',
    ]);
  });
  test('a chosen speed means Auto off', () => {
    const { state, place } = settings();
    expect([
      place,
      selectAuto(state),
      state.settings.handPace,
      runOn(state, 'guide').stride,
    ]).toEqual(['watch 2', false, 1000, 3]);
  });
  test('rings being corrected open over their guide', () => {
    expect([corrected().place, corrected().do(goBack).place]).toEqual([
      'match 110011110',
      'guide 6',
    ]);
  });
});

describe('release e686049', () => {
  const [guide, ownToy, halfWritten, recipes, challenge, review, draft] = version4.map(
    (save) => () => upgraded(save),
  );

  test('a guide at stride 4, and Watch with Auto off', () => {
    const { state, place } = guide();
    expect([
      place,
      guideText(state, en)[0],
      runOn(state, 'watch').cursor,
      selectAuto(state),
    ]).toEqual(['guide 17', 'Take rings 1–4 off', 3, false]);
  });
  test('Learn’s own toy becomes an earlier run', () => {
    const tab = ownToy();
    const [toy] = tab.state.runs.filter(holdsWork);
    expect([tab.state.screen.name, taskOf(tab), chaptersDone(tab)]).toEqual([
      'learn',
      'end',
      ['onOff'],
    ]);
    expect([toy.screen, digits(7, positionOf(toy)), toy.route.goal]).toEqual([
      'guide',
      '1001111',
      127,
    ]);
  });
  test('recipes, and the shortcuts that they earned', () => {
    expect([
      halfWritten().state.screen.name,
      taskOf(halfWritten()),
      halfWritten().state.recipes.on,
    ]).toEqual(['learn', 'writeOn', ['n-1 on', 'n-2 off']]);
    expect([recipes().place, shortcutsIn(recipes().state), chaptersDone(recipes())]).toEqual([
      'game 11',
      [4, 3],
      ['recipe'],
    ]);
    expect(position(recipes().do(undo).state)).toBe('01000');
  });
  test('a hinted win, a best, and a challenge that can be won', () => {
    const tab = challenge();
    expect([3, 4].map((rings) => resultAt(tab.state, rings))).toEqual(['helped', 'perfect']);
    expect(gameText(tab.press('21312141213121').do(land).state, en)).toEqual([
      'You win!',
      expect.stringContaining('The sender: 23 moves in 0:48'),
    ]);
  });
  test('a Review inside its detour', () => {
    const tab = review();
    expect([
      watchText(tab.state, en)[1],
      position(tab.do(stepForward).state),
      runOn(tab.state, 'game').cursor,
    ]).toEqual(['In your game, this move was part of a detour.', '1111', 14]);
  });
  test('a draft over a guide', () => {
    expect([selectDraft(draft().state).text, draft().do(goBack).place]).toEqual([
      '9 7 6 4 1',
      'guide 5',
    ]);
  });
});

describe('release 50082d8', () => {
  const [guide, games, recipes, turns, settings, draft] = version5.map(
    (save) => () => visit('', newStorage(save.keys)),
  );

  test.each(version5)('opens whole, and is left as it was: $name', (save) => {
    const { state, storage } = visit('', newStorage(save.keys));
    expect([position(state), state.notices]).toEqual([save.position, []]);
    expect(Object.fromEntries(storage.items)).toEqual(save.keys);
    expect(new Set(writeRecords(state).values())).toEqual(new Set(Object.values(save.keys)));
  });
  test('a guide at stride 4, with two earlier runs', () => {
    const { state, place } = guide();
    expect([place, selectStride(state), guideText(state, en)[0]]).toEqual([
      'guide 4',
      4,
      'Put rings 1–2 on',
    ]);
    expect(state.runs.filter(holdsWork).map((run) => digits(9, positionOf(run)))).toEqual([
      '110011100',
      '101101001',
      '111110100',
    ]);
  });
  test('results, a challenge that can be won, and a game with a shortcut', () => {
    const tab = games();
    expect([tab.place, resultAt(tab.state, 3), resultAt(tab.state, 4)]).toEqual([
      'game 7',
      'helped',
      'perfect',
    ]);
    expect(gameText(tab.press('21312141213121').do(land).state, en)[0]).toBe('You win!');
    expect([tab.do(chooseLevel, 6).place, position(tab.do(undo).do(undo).state)]).toEqual([
      'game 11',
      '111111',
    ]);
  });
  test('recipes, and a place in Learn', () => {
    expect([recipes(), recipes().do(skipTask, -1)].map(({ state }) => selectRecipe(state))).toEqual(
      [
        ['n-1 on', 'n-2 off'],
        ['n-2 off', 'ring off', 'n-2 on', 'n-1 off'],
      ],
    );
    expect([turns().place, taskOf(turns()), chaptersDone(turns())]).toEqual([
      'learn 3',
      'turns',
      ['onOff', 'stick'],
    ]);
  });
  test('settings', () => {
    const { state, place } = settings();
    expect([place, selectAuto(state), state.settings]).toMatchObject([
      'watch 2',
      false,
      { theme: 'dark', speed: 700 },
    ]);
  });
  test('rings being corrected open over their guide', () => {
    expect([selectDraft(draft().state).text, draft().do(goBack).place]).toEqual([
      '9 7 6 4 1',
      'guide 5',
    ]);
  });
});

test('where the two keys disagree, a game keeps the shortcuts that still fit it', () => {
  const save = version4[3];
  const movedOn = { ...save, saved: save.saved.replace('"13121512131"', '"131215121312"') };
  expect(runOn(upgraded(movedOn).state, 'game')).toMatchObject({
    cursor: 12,
    hinted: false,
    shortcuts: [
      [0, 5],
      [6, 11],
    ],
  });
});

test('a guide that was corrected begins where its unmade moves ended', () => {
  const saved = version2[2].saved.replace(
    /"moves":"\d+","byHand":\[.*?\]/,
    '"moves":"1112","byHand":[0,1,2,3]',
  );
  const { state } = upgraded({ saved });
  expect([position(state), selectRun(state).route.detour, selectRun(state).cursor]).toEqual([
    '101101111',
    [],
    2,
  ]);
});

test('work that an old tab saves later arrives as older, and overwrites nothing', () => {
  const storage = storageOf(version2[2]);
  visit('', storage).follow(5).do(changeSettings, { theme: 'dark' });
  storage.items.set('chinese-rings', version2[2].saved.replace('12141213"', '121412131"'));
  const { state } = visit('', storage);
  expect([state.runs.map(({ cursor }) => cursor), state.settings.theme]).toEqual([
    [25, 21],
    'dark',
  ]);
});

test('recipe lines that an old tab saves later fill a recipe that is still empty', () => {
  const storage = newStorage();
  visit('?chapter=recipe', storage).do(addCard, 'ring off');
  for (const [key, text] of storageOf(version4[2]).items) storage.items.set(key, text);
  expect(visit('', storage).visit().state.recipes).toMatchObject({
    off: ['ring off'],
    on: ['n-1 on', 'n-2 off'],
  });
});

test('an old run that was imported, finished and dropped is not imported again', () => {
  const storage = storageOf(version2[2]);
  const { state } = visit('', storage).follow(419).do(guideOtherWay);
  expect(state.runs).toHaveLength(1);
  storage.items.set('chinese-rings', `${version2[2].saved} `);
  expect(visit('', storage).state.runs.map(({ id }) => id)).toEqual([selectRun(state).id]);
});

test('an import into a full storage is tried again', () => {
  const storage = Object.assign(storageOf(version2[2]), { isFull: true });
  expect(visit('', storage).state.notices).toMatchObject([{ problem: 'full' }]);
  storage.isFull = false;
  expect(visit('', storage).visit().place).toBe('guide 20');
});

test('whatever the old keys hold, what is imported from them reads back whole', () => {
  const damaged = (text) => {
    const whole = JSON.parse(text);
    const changed = fc.tuple(fc.constantFrom(...Object.keys(whole)), fc.jsonValue({ maxDepth: 2 }));
    return fc.oneof(
      fc.string(),
      changed.map(([key, value]) => JSON.stringify({ ...whole, [key]: value })),
    );
  };
  const saves = fc
    .constantFrom(...version4)
    .chain(({ saved, supplement }) =>
      fc.record({ saved: damaged(saved), supplement: damaged(supplement) }),
    );
  fc.assert(
    fc.property(saves, (save) => {
      expect(upgraded(save).state.notices).toEqual([]);
    }),
    { seed: 341, numRuns: 400 },
  );
});

test('imported settings and recipes outlast what another tab then saves', () => {
  const tab = visit('', storageOf(version4[2]));
  const { settings, recipes } = tab.state;
  tab.visit('?rings=3').press('1');
  expect(tab.show().state).toMatchObject({ settings, recipes });
  expect(tab.state.settings).toBe(settings);
});
