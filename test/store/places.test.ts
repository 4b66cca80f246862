// The table of places. Each row is what a person does, the screen and move that they then see, and
// the move of the run that is on offer.

import { expect, test } from 'vitest';
import { noteTime } from '../../src/store/game';
import { countSecond, newGame, newRandomGame, playLevel } from '../../src/store/game/game';
import { undo } from '../../src/store/game/shortcuts';
import { guideOtherWay, jumpGuide } from '../../src/store/guide/guide';
import { applyDraft, typeDraft } from '../../src/store/guide/matching';
import { goBack, openGame, openLost, openMatch, openWatch } from '../../src/store/navigation';
import { reset } from '../../src/store/playback';
import { changeSettings } from '../../src/store/preferences';
import { bringBack } from '../../src/store/runs';
import { hint } from '../../src/store/showHow';
import { seek, setRings } from '../../src/store/watch';
import { digits, recurse, upTo } from '../referee';
import { position } from './driver';
import { newStorage, openTab } from './tabs';
import firstRelease from '../saved/version1.json';

const GUIDE = '?rings=9&start=101101100&goal=off&mode=guide';
const OLD_GUIDE = '?rings=9&start=101101100&goal=off';
const GAME = '?rings=4&mode=try';
const CHALLENGE = '?rings=3&mode=try&moves=5&seconds=9';
const solution = (rings) => [...recurse('clean', rings)].map(({ ring }) => ring).join('');

const visit = (query = '', storage = newStorage()) => openTab(storage, query);
const guideAt = (move) => visit(GUIDE).follow(move);
const lostAt = (move, text) => guideAt(move).do(openLost).do(typeDraft, text);
const oldGuideAt20 = firstRelease[1].saved;

function withFullStorage() {
  const storage = newStorage();
  const tab = visit(GUIDE, storage).follow(20);
  storage.isFull = true;
  return tab.follow(25);
}

function afterElevenLinks() {
  const tab = visit('?mode=try&rings=9').press(solution(9).slice(0, 200));
  for (const start of upTo(11)) tab.visit(`?mode=try&start=${digits(9, 300 + start)}`).press('1');
  for (const start of upTo(11)) tab.visit(`?start=${digits(6, 40 + start)}`).press('1');
  return tab;
}

/** One window's stopwatch ticks, and is hidden, before it has heard of the other's move. */
function twoWindows() {
  const one = visit(GAME).press('2');
  const two = one.visit(GAME).press('1');
  two.visit('?rings=5').press('1');
  one.do(countSecond).do(noteTime);
  return two.show();
}

function lostInOneTab() {
  const lost = lostAt(19, '101110000');
  lost.visit(`${GUIDE}&step=19`).follow(7);
  return lost;
}

// prettier-ignore
const TABLE = [
  ['opens a guide link whose step is the saved guide’s own', () => guideAt(20).reload(), 'guide 20', null],
  ['… whose step is further', () => guideAt(20).visit(`${GUIDE}&step=45`), 'guide 45', 20],
  ['… and reloads', () => guideAt(20).visit(`${GUIDE}&step=45`).reload(), 'guide 45', 20],
  ['… and brings the saved guide back', () => guideAt(20).visit(`${GUIDE}&step=45`).do(bringBack).reload(), 'guide 20', 45],
  ['… whose step is less far', () => guideAt(20).visit(`${GUIDE}&step=5`), 'guide 20', 5],
  ['… when the saved guide is finished', () => guideAt(439).visit(`${GUIDE}&step=45`), 'guide 45', null],
  ['… when storage is full and the guide has gone on', () => withFullStorage().reload(), 'guide 45', 20],
  ['opens a guide link, makes no move, and returns', () => visit(`${GUIDE}&step=7`).visit(), 'guide 7', null],
  ['opens a link with an entered position in Watch, and returns', () => visit('?start=10110&step=3').visit(), 'watch 3', null],
  ['goes to a guide’s end', () => guideAt(20).do(jumpGuide, 'end'), 'guide 439', 20],
  ['… and asks to put them back on', () => guideAt(439).do(guideOtherWay), 'guide 0', null],
  ['goes to its end, and then to its start', () => guideAt(20).do(jumpGuide, 'end').do(jumpGuide, 'start'), 'guide 0', 20],

  ['plays 200 moves, and then one in each of many links', () => afterElevenLinks().visit('?mode=try&rings=9'), 'game 200', 1],
  ['moves in one window while the other’s stopwatch runs', twoWindows, 'game 2', null],
  ['… and opens the bare address', () => twoWindows().visit(), 'watch 1', null],
  ['takes a hint in a game, after moving in Watch', () => visit(GAME).press('2').do(openWatch).press('1').do(openGame).do(hint).visit(), 'watch 1', null],

  ['corrects a guide’s rings, and opens the bare address', () => lostAt(19, '101110000').visit(), 'lost 101110000', 19],
  ['… and brings the guide back', () => lostAt(19, '101110000').visit().do(bringBack), 'guide 19', 0],
  ['… and cancels', () => lostAt(19, '101110000').visit().do(goBack), 'guide 19', 0],
  ['… or comes from Watch', () => lostAt(19, '101110000').do(openWatch).do(openMatch), 'match 101110000', 19],
  ['… but goes on in another tab', () => lostInOneTab().visit(), 'guide 26', 0],
  ['… while the first saves a setting', () => lostInOneTab().show().do(changeSettings, { sound: true }).visit(), 'guide 26', 0],
  ['… and opens Match my toy', () => lostInOneTab().visit('?rings=3').do(openMatch), 'match 101010011', 0],
  ['enters rings with no guide, and returns', () => visit().press('1').do(openMatch).press('9').visit(), 'match 011111110', null],
  ['has slipped by more than eight moves', () => lostAt(100, '101101100').do(typeDraft, '101110010').do(applyDraft), 'guide 20', 100],
  ['… back past the start, and reloads', () => lostAt(20, '101101101').do(typeDraft, '101100100').do(applyDraft).reload(), 'guide 41', 20],

  ['leaves a random game, changes level and comes back', () => visit(GAME).do(newRandomGame, 5, 'off', 0.5).press('1').do(playLevel, 4).press('2').do(playLevel, 5), 'game 1', null],
  ['… or a put-on game', () => visit(GAME).press('2').do(newGame, 5, 'on').press('121').do(playLevel, 4).do(playLevel, 5), 'game 3', null],
  ['resets a game', () => visit(GAME).press('21').do(reset), 'game 0', 2],
  ['… and moves', () => visit(GAME).press('21').do(reset).press('1'), 'game 1', null],
  ['… or goes to Watch and comes back', () => visit('?rings=4').do(openGame).press('21').do(reset).do(openWatch).do(openGame), 'game 0', 2],
  ['… or to other levels', () => visit(GAME).press('21').do(reset).do(playLevel, 5).do(playLevel, 6).reload().do(playLevel, 4), 'game 0', 2],
  ['… or wins it by another way, and picks its level', () => visit(GAME).press('13').do(reset).press(solution(4)).do(playLevel, 5).do(playLevel, 4), 'game 0', null],
  ['… or wins another game at its level', () => visit(GAME).press('13').do(reset).do(newGame, 4, 'on').press('1213121412').do(playLevel, 5).do(playLevel, 4), 'game 0', null],
  ['wins, goes to Watch and returns', () => visit('?mode=try&rings=9').press('13').do(playLevel, 3).press('13121').do(openWatch).do(openGame), 'game 5', null],
  ['… having chosen there the toy of an unfinished game', () => visit(GAME).press('21').do(playLevel, 3).press('13121').do(openWatch).do(setRings, 4).do(openGame), 'game 2', null],
  ['wins, and touches a ring or Undo by accident', () => visit(GAME).press(solution(4)).press('1').do(undo).reload(), 'game 10', null],

  ['opens a challenge that they have won', () => visit('?rings=3&mode=try').press('13121').visit(CHALLENGE), 'game 0', null],
  ['… and reloads', () => visit('?rings=3&mode=try').press('13121').visit(CHALLENGE).reload(), 'game 0', null],
  ['… that they have begun', () => visit('?rings=3&mode=try').press('13').visit(CHALLENGE), 'game 0', 2],
  ['… in a second tab, and returns to the win', () => { const won = visit('?rings=3&mode=try').press('13121'); won.visit(CHALLENGE); return won.show(); }, 'game 5', null],
  ['… and plays it, and reloads', () => visit(CHALLENGE).press('131').reload(), 'game 3', null],

  ['reloads a tab of the first release, whose guide went on unsaved', () => openTab(newStorage(), `${OLD_GUIDE}&step=30`, oldGuideAt20), 'guide 30', null],
  ['… after this one has saved', () => { const storage = newStorage(oldGuideAt20); visit('?rings=3', storage).press('1'); return openTab(storage, `${OLD_GUIDE}&step=30`, oldGuideAt20); }, 'guide 30', 20],
  ['opens that release’s link to a guide that has gone on here', () => visit('', newStorage(oldGuideAt20)).follow(5).visit(`${OLD_GUIDE}&step=20`), 'guide 25', 20],
  ['… or to a guide that is saved at that move', () => guideAt(20).visit(`${OLD_GUIDE}&step=20`), 'guide 20', null],
  ['watches the puzzle of a guide', () => guideAt(20).visit(`${OLD_GUIDE}&step=12`), 'watch 12', null],
  ['… up to the guide’s move, and reloads', () => guideAt(20).visit(OLD_GUIDE).do(seek, 20).reload(), 'watch 20', null],
] as const;

test.each(TABLE)('a person %s', (_, steps, place, offer) => {
  const tab = steps();
  expect([tab.place, tab.offer]).toEqual([place, offer]);
});

test('of too many earlier runs, those with the least work go, and the oldest of them first', () => {
  const storage = newStorage();
  visit('?start=100000', storage).press('121');
  for (const start of upTo(14)) visit(`?start=${digits(6, 32 + 2 * start)}`, storage).press('1');
  expect(storage.read().runs.map(({ start }) => parseInt(start, 2) / 2 - 16)).toEqual([
    14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 0,
  ]);
});

test('a stopwatch writes nothing as it ticks, and its time is saved as it stops', () => {
  const storage = newStorage();
  const tab = visit(GAME, storage).press('2').do(countSecond).do(countSecond);
  expect(storage.read().runs[0].seconds).toBe(0);
  expect(tab.do(noteTime).reload().state.open.game.seconds).toBe(2);
});

test('a hint stays noted through a tap on the level, another level and a reload', () => {
  const tab = visit(GAME).do(hint).do(playLevel, 4);
  expect([tab.state.feedback, tab.state.open.game.hinted]).toEqual([{ kind: 'hint' }, true]);
  expect(tab.do(playLevel, 5).reload().do(playLevel, 4).state.open.game.hinted).toBe(true);
});

test.each([
  ['nothing chosen', () => visit(), '111'],
  ['play, and a reload', () => visit().do(seek, 4).reload(), '111'],
  ['a ring count', () => visit().do(setRings, 6), '111111'],
  ['a ring count, and a reload', () => visit().do(setRings, 6).reload(), '111111'],
  ['nine chosen', () => visit().do(setRings, 8).do(setRings, 9), '111111111'],
  ['a link', () => visit('?rings=9'), '111111111'],
  ['a link to the game', () => visit('?mode=try'), '111111111'],
])('the first game, after %s', (_, steps, start) => {
  expect(position(steps().do(openGame).state)).toBe(start);
});
