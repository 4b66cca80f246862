// A place, a challenge and what has been earned outlast reloads, other tabs and older releases.

import { describe, expect, test } from 'vitest';
import { en } from '../../src/i18n/en';
import { readLink } from '../../src/saved/link';
import { answer, enterCourse, openTask, standingOf } from '../../src/store/courseWork';
import { playLevel, review } from '../../src/store/game/game';
import { resultAt } from '../../src/store/game/results';
import { shortcutsIn, takeShortcut, undo } from '../../src/store/game/shortcuts';
import { selectStride } from '../../src/store/guide/guide';
import { isChapterDone } from '../../src/store/learn/learn';
import { CHAPTERS } from '../../src/store/learn/tasks';
import {
  goBack,
  openGame,
  openLearn,
  openLost,
  openMatch,
  openWatch,
} from '../../src/store/navigation';
import { land, reset, stepForward } from '../../src/store/playback';
import { bringBack } from '../../src/store/runs';
import { selectCounting, selectFirstWrong, selectList } from '../../src/store/selectors';
import { selectPlayedTheLines } from '../../src/store/shortcuts';
import { hint } from '../../src/store/showHow';
import { selectAuto } from '../../src/store/speed';
import { atRest } from '../../src/store/state';
import { toggleAuto } from '../../src/store/watch';
import { gameText } from '../../src/ui/game/gameText';
import { guideText } from '../../src/ui/guide/guideText';
import { digits, recurse } from '../referee';
import { position } from './driver';
import { newStorage, openTab } from './tabs';
import version2 from '../saved/version2.json';
import version3 from '../saved/version3.json';

const solve = (rings) => Array.from(recurse('clean', rings), ({ ring }) => ring).join('');
const said = (tab) => gameText(land(tab.state), en).join(' / ');

function storageOf({ saved, supplement }) {
  const storage = newStorage(saved);
  if (supplement) storage.items.set('chinese-rings-supplement', supplement);
  return storage;
}

/** Changes the first key alone, as a tab of release 04323de does. */
function writeAsOldTab(storage, change) {
  const form = storage.read();
  change(form);
  storage.items.set('chinese-rings', JSON.stringify(form));
}

describe('what release f723356 saved', () => {
  const [guide, games, course, settings, draft] = version3.map(
    (saved) => () => openTab(storageOf(saved)),
  );

  test.each(version3)('opens whole: $name', (saved) => {
    const storage = storageOf(saved);
    const tab = openTab(storage);
    expect([position(tab.state), tab.state.notices]).toEqual([saved.position, []]);
    // What this release adds goes to new fields of the supplement.
    tab.do(toggleAuto);
    expect({ ...storage.read(), offers: null }).toEqual({
      ...JSON.parse(saved.saved),
      offers: null,
    });
    expect(JSON.parse(storage.getItem('chinese-rings-supplement'))).toMatchObject(
      JSON.parse(saved.supplement),
    );
  });

  test('a guide, with its stride', () => {
    const { state, place } = guide();
    expect([place, selectStride(state), guideText(state, en)[0]]).toEqual([
      'guide 40',
      4,
      'Put rings 1–3 on',
    ]);
  });

  test('games, with their shortcuts and stars', () => {
    const tab = games();
    expect([tab.place, shortcutsIn(tab.state)]).toEqual(['game 21', [5, 4]]);
    expect([3, 4, 5].map((rings) => resultAt(tab.state, rings))).toEqual(Array(3).fill('perfect'));
    expect(position(tab.do(undo).state)).toBe('010000');
  });

  test('a course, at the task that replaces its own', () => {
    const tab = course();
    expect(tab.place).toBe('watch 0');
    const { state } = tab.do(openLearn).do(enterCourse, 0.5);
    expect([standingOf(state).task.name, standingOf(state).score]).toEqual(['whose', 2]);
    expect(CHAPTERS.filter((chapter) => isChapterDone(state.progress.learned, chapter))).toEqual([
      'onOff',
      'hands',
      'rule',
    ]);
  });

  test('a finished course, all of whose chapters stay ticked but the two new ones', () => {
    const supplement = JSON.parse(version3[2].supplement);
    supplement.tasksDone.push('first', 'chant', 'ownOff', 'five', 'nine', 'backOn', 'ownOn', 'end');
    const { progress } = openTab(
      storageOf({ ...version3[2], supplement: JSON.stringify(supplement) }),
    ).state;
    expect(CHAPTERS.filter((chapter) => !isChapterDone(progress.learned, chapter))).toEqual([
      'own',
      'recipe',
    ]);
  });

  test('settings, with a chosen speed and so no Auto', () => {
    const { state, place } = settings();
    expect([place, selectAuto(state)]).toEqual(['watch 2', false]);
    expect(state.settings).toMatchObject({ speed: 700, stride: 3, handPace: 1000, view: 'above' });
  });

  test('rings being corrected, with their guide on offer', () => {
    expect([draft().place, draft().offer]).toEqual(['lost 110011110', 6]);
  });
});

describe('the supplement, where it disagrees with the first key', () => {
  test('after a write that failed', () => {
    const storage = storageOf(version3[1]);
    const tab = openTab(storage).press('1');
    storage.items.set('chinese-rings', version3[1].saved);
    const { state } = tab.reload().do(undo);
    expect([position(state), state.open.game.hinted]).toEqual(['010000', false]);
  });

  test('after a move in an older tab', () => {
    const storage = storageOf(version3[1]);
    writeAsOldTab(storage, ({ runs: [game] }) => (game.moves += '1'));
    const { state } = openTab(storage).do(undo).do(undo);
    expect([position(state), state.open.game.hinted]).toEqual(['010000', false]);
  });

  test('but not after the older tab has begun again, with a hint', () => {
    const storage = storageOf(version3[1]);
    writeAsOldTab(storage, ({ runs: [game] }) => Object.assign(game, { moves: '2', byHand: [0] }));
    expect(openTab(storage).state.open.game.hinted).toBe(true);
  });
});

test('games that an older tab drops are kept, and written back', () => {
  const storage = newStorage();
  const tab = openTab(storage).do(openGame);
  for (const level of [3, 4, 5, 6, 7]) tab.do(playLevel, level).press('1');
  writeAsOldTab(
    storage,
    (form) => (form.runs = [{ ...form.runs[0], moves: '13', byHand: [0, 1] }]),
  );
  tab.show();
  expect(storage.read().runs.map(({ start, moves }) => `${start.length}:${moves}`)).toEqual([
    '7:13',
    '6:1',
    '5:1',
    '4:1',
    '3:1',
  ]);
});

describe('matching', () => {
  test.each([openLost, openMatch])(
    'a reload keeps this tab’s toy, counting and stride: %#',
    (open) => {
      const storage = newStorage();
      const own = openTab(storage, '?start=101101100&mode=guide&count=paired&stride=4').follow(2);
      const before = position(own.state);
      openTab(storage, '?start=10110&mode=guide').follow(1).do(openLost).press('3');
      const { state } = own.show().do(open).reload();
      expect([state.screen, position(state), selectCounting(state), selectStride(state)]).toEqual([
        own.state.screen,
        before,
        'paired',
        4,
      ]);
    },
  );

  test('a reload keeps this tab’s rings, and offers another’s', () => {
    const storage = newStorage();
    const own = openTab(storage).do(openMatch).press('9');
    openTab(storage, '?mode=guide').press('1');
    const reloaded = own.show().reload();
    expect([reloaded.place, position(reloaded.do(bringBack).state)]).toEqual([
      'match 011111111',
      '011111110',
    ]);
  });

  test('Back offers the rings just entered', () => {
    const tab = openTab(newStorage(), '?rings=5&mode=guide')
      .follow(2)
      .do(openLost)
      .press('5')
      .do(goBack);
    expect([tab.place, position(tab.do(bringBack).state)]).toEqual(['guide 2', '01010']);
  });
});

describe('a challenge', () => {
  const CHALLENGE = '?rings=3&mode=try&moves=7&seconds=9';

  test('outlasts a reload and another level, and goes to no other puzzle', () => {
    const storage = newStorage();
    const tab = openTab(storage, CHALLENGE).reload().do(playLevel, 4).press('2');
    expect(said(tab)).not.toMatch(/sender/);
    expect(said(tab.reload().do(playLevel, 3))).toMatch(
      /A challenge: the sender took 7 moves in 0:09/,
    );
    const away = openTab(newStorage(), CHALLENGE).do(openWatch);
    away.visit('?rings=5&mode=try').press('1');
    expect([position(away.show().do(openGame).state), said(away)]).toEqual([
      '11110',
      expect.not.stringMatching(/sender/),
    ]);
  });

  test.each([
    [CHALLENGE, '13121', /You win: .* A new best! You earned the shortcut for rings 1 to 3/],
    [CHALLENGE, '1113121', /You win/],
    [CHALLENGE, '111113121', /You lose/],
    ['?rings=3&moves=5', '13121', /A draw/],
  ])('%s played as %s says who won', (link, moves, result) => {
    expect(said(openTab(newStorage(), link).press(moves))).toMatch(result);
  });
});

describe('what has been earned', () => {
  const withFour = () => openTab(storageOf(version2[4]), '?rings=5&mode=try').do(reset);

  test('outlasts Clear, which takes every result', () => {
    const { state } = openTab(storageOf(version3[1])).do(clearResults).reload();
    expect([state.bests, state.shortcutBests]).toEqual([[], []]);
    expect(shortcutsIn(withFour().do(clearResults).reload().state)).toEqual([4, 3]);
  });

  test('is not lowered by a small level or a stale tab, and two tabs’ progress is merged', () => {
    const storage = storageOf(version3[1]);
    expect(openTab(storage).do(playLevel, 3).press(solve(3)).state.progress.earned).toBe(5);
    const [a, b] = [openTab(newStorage(), '?rings=3&mode=try')].flatMap((tab) => [
      tab,
      tab.visit('?rings=5&mode=try'),
    ]);
    a.press('1312');
    b.do(hint).press(solve(5)).do(openLearn).do(enterCourse, 0.5).do(answer, 1);
    a.press('1').do(openLearn).do(enterCourse, 0.5).do(openTask, 'hold');
    expect(a.visit().state.progress).toMatchObject({ earned: 5, learned: ['parts', 'hold'] });
  });

  test('two tabs’ results with shortcuts are merged', () => {
    const storage = storageOf(version2[4]);
    const [a, b] = ['?rings=3&mode=try', '?rings=4&mode=try'].map((link) => openTab(storage, link));
    a.press('131');
    b.do(takeShortcut, 2).press('4').do(takeShortcut, 2).do(takeShortcut, 3);
    a.do(takeShortcut, 2);
    expect(a.visit().state.shortcutBests.map(({ rings }) => rings)).toEqual([4, 3]);
    expect([a, b].map(({ state }) => selectPlayedTheLines(state))).toEqual([false, true]);
  });

  test('an undone shortcut does not forfeit the best', () => {
    const { state } = withFour().do(takeShortcut, 3).do(undo).reload().press(solve(5));
    expect(state.bests).toContainEqual(expect.objectContaining({ rings: 5, moves: 21 }));
  });

  test('Hint names a shortcut on the way, and Undo after a wrong one; the level is marked as helped', () => {
    const tab = withFour().do(hint);
    expect(said(tab)).toMatch(/^Hint: Rings 1–3 off/);
    expect(said(tab.do(takeShortcut, 4).do(hint))).toMatch(/^Hint: Undo/);
    expect(said(tab.do(undo).do(takeShortcut, 3).do(atRest).do(hint))).toMatch(
      /^Hint: take ring 5 off/,
    );
    expect(resultAt(tab.press(solve(5).slice(5)).reload().state, 5)).toBe('helped');
  });
});

test('leaving a level sets nothing aside', () => {
  expect(openTab(newStorage(), '?rings=4&mode=try').press('21').do(playLevel, 5).offer).toBeNull();
});

test('Review opens at its first wrong move, and keeps its detour through a reload', () => {
  const tab = openTab(newStorage(), '?rings=3&mode=try').press('1113121').do(review);
  expect(tab.place).toBe('watch 1');
  for (const reloaded of [tab.reload(), tab.do(stepForward).reload()]) {
    expect([selectList(reloaded.state).moves.length, selectFirstWrong(reloaded.state)]).toEqual([
      7, 1,
    ]);
  }
});

describe('a link', () => {
  function read(query) {
    const { run, errors } = readLink(query);
    const { rings, start, goal } = run.route;
    return [
      digits(rings, start),
      digits(rings, goal),
      run.cursor,
      ...errors.map(({ parameter }) => parameter),
    ].join(' ');
  }

  test.each(['.', ')', '。', ').', '）。', ',', '”', '!', '%E3%80%82'])(
    'keeps its meaning before %s',
    (mark) => {
      expect(read(`?start=101101100&step=12${mark}`)).toBe('101101100 000000000 12');
      expect(read(`?rings=3&start=[]${mark}`)).toBe('000 111 0');
      expect(readLink(`?rings=3&mode=guide${mark}`).screen).toBe('guide');
    },
  );

  test.each([
    ['start=101101100&step=999', '101101100 000000000 0 step'],
    ['start=10110&goal=x&step=3', '10110 00000 0 goal'],
    ['rings=4&start=x&step=3', '1111 0000 0 start'],
    ['rings=77&start=10110&step=3', '10110 00000 0 rings'],
    ['rings=4&count=x&step=3', '1111 0000 0 count'],
    ['rings=4&step=3&stride=x&mode=x', '1111 0000 3 mode stride'],
    ['rings=9&start=5...', '111111111 000000000 0 start'],
  ])('%s keeps its good values', (query, expected) => {
    expect(read(query)).toBe(expected);
  });
});
