// The table of places. Each row is what a person does, the screen and move that they then see, and
// the move of the run that is on offer.

import { expect, test } from 'vitest';
import { en } from '../../src/i18n/en';
import {
  chooseLevel,
  newGame,
  newRandomGame,
  restartGame,
  review,
} from '../../src/store/game/game';
import { changeStride, guideOtherWay, jumpGuide, selectStep } from '../../src/store/guide/guide';
import { selectStride } from '../../src/store/guide/screen';
import { goOn } from '../../src/store/learn/learn';
import { applyDraft } from '../../src/store/match/applying';
import { openCorrection, typeDraft } from '../../src/store/match/matching';
import { goBack, openScreen } from '../../src/store/navigation';
import { reset } from '../../src/store/playback';
import { changeSettings } from '../../src/store/preferences';
import { bringBack } from '../../src/store/runs';
import { selectCounting, selectList, selectRun } from '../../src/store/selectors';
import { holdScrubber, releaseScrubber, seek, setRings } from '../../src/store/watch/watch';
import { offerText } from '../../src/ui/page/Notices';
import { digits, recurse, upTo } from '../referee';
import { position } from './driver';
import { visit } from './tabs';

const GUIDE = '?rings=9&start=101101100&goal=off&mode=guide';
const ALL_ON = '?rings=9&mode=guide';
const GAME = '?rings=4&mode=try';
const CHALLENGE = `${GAME}&moves=10&seconds=9`;
const solution = (rings) => [...recurse('clean', rings)].map(({ ring }) => ring).join('');

const guideAt = (move) => visit(GUIDE).follow(move);
const lostAt = (move, text) => guideAt(move).do(openCorrection).do(typeDraft, text);
const slipped = () => lostAt(20, '101100100').do(applyDraft);
/** Does something in another tab, and returns to this one. */
const meanwhile = (tab, act) => (act(tab), tab.show());

function withFullStorage() {
  const tab = guideAt(20);
  tab.storage.isFull = true;
  return tab.follow(25);
}

// prettier-ignore
const TABLE = [
  ['reloads a guide', () => guideAt(20).reload(), 'guide 20', null],
  ['… when storage is full and the guide has gone on', () => withFullStorage().reload(), 'guide 45', null],
  ['opens a guide’s link that is further along', () => guideAt(20).visit(`${GUIDE}&step=45`), 'guide 45', 20],
  ['… and reloads', () => guideAt(20).visit(`${GUIDE}&step=45`).reload(), 'guide 45', 20],
  ['… and brings the saved guide back', () => guideAt(20).visit(`${GUIDE}&step=45`).do(bringBack).reload(), 'guide 20', null],
  ['… while another tab goes on with the saved one', () => meanwhile(guideAt(20).visit(`${GUIDE}&step=45`), (tab) => tab.visit().follow(2)), 'guide 45', 22],
  ['… that is less far', () => guideAt(20).visit(`${GUIDE}&step=5`), 'guide 5', 20],
  ['… that is just where their guide stands, and goes on', () => meanwhile(guideAt(20), (tab) => tab.visit(`${GUIDE}&step=20`).follow(1)), 'guide 21', null],
  ['… at its start', () => guideAt(20).visit(`${GUIDE}&step=0`), 'guide 0', 20],
  ['… presses nothing, and opens the bare address', () => guideAt(20).visit(`${GUIDE}&step=50`).visit(), 'guide 20', null],
  ['… or presses once', () => guideAt(20).visit(`${GUIDE}&step=50`).follow(1).visit(), 'guide 51', null],
  ['opens the link that began their guide', () => guideAt(20).visit(GUIDE), 'guide 20', 0],
  ['… and takes its start', () => guideAt(20).visit(GUIDE).do(bringBack), 'guide 0', 20],
  ['… when they have since begun another', () => guideAt(20).visit(ALL_ON).follow(3).visit(GUIDE), 'guide 20', 0],
  ['… when it is finished', () => visit('?rings=3&mode=guide').follow(5).visit('?rings=3&mode=guide'), 'guide 0', null],
  ['… in another counting', () => guideAt(20).visit(`${GUIDE}&count=paired`), 'guide 0', 20],
  ['… after I’m lost', () => slipped().follow(2).visit(GUIDE), 'guide 2', 0],
  ['… after I’m lost twice', () => slipped().do(openCorrection).do(typeDraft, '100000000').do(applyDraft).follow(3).visit(GUIDE), 'guide 3', 0],
  ['opens a link to a move when the saved guide is finished', () => guideAt(20).do(jumpGuide, 'end').visit(`${GUIDE}&step=45`), 'guide 45', null],
  ['opens a link with an entered position, only looks, and returns', () => visit(`${GUIDE}&step=7`).visit(), 'watch 0', null],
  ['… in Watch', () => visit('?start=10110&step=3').visit(), 'watch 0', null],
  ['… or with a step alone', () => visit('?rings=5&step=3').visit(), 'watch 0', null],
  ['… though a reload keeps it', () => visit('?rings=5&step=3').reload(), 'watch 3', null],
  ['goes to a guide’s end', () => guideAt(20).do(jumpGuide, 'end'), 'guide 439', 20],
  ['… and then to its start', () => guideAt(20).do(jumpGuide, 'end').do(jumpGuide, 'start'), 'guide 0', 20],
  ['finishes a guide, and puts them back on', () => visit('?rings=3&mode=guide').follow(5).do(guideOtherWay), 'guide 0', null],

  ['follows a further link of the same toy in a second tab', () => meanwhile(visit(ALL_ON).follow(20), (tab) => tab.visit(`${ALL_ON}&step=86&stride=7`).follow(1)), 'guide 20', null],
  ['… or matches a second toy there', () => meanwhile(visit(ALL_ON).follow(20), (tab) => tab.visit('?rings=9').do(openScreen, 'match').do(typeDraft, 'on').do(applyDraft).follow(30)).reload(), 'guide 20', null],
  ['goes on with the same guide in a second tab', () => meanwhile(guideAt(20), (tab) => tab.visit().follow(6)), 'guide 26', null],
  ['… or the same game', () => meanwhile(visit(GAME).press('2'), (tab) => tab.visit(GAME).press('1')), 'game 2', null],
  ['… but Watch stays where it is', () => meanwhile(visit().press('2'), (tab) => tab.visit().press('14')), 'watch 1', null],
  ['… through a reload too', () => meanwhile(visit().press('2'), (tab) => tab.visit().press('14')).reload(), 'watch 1', null],

  ['corrects a guide’s rings, and opens the bare address', () => lostAt(19, '101110000').visit(), 'guide 19', null],
  ['… or reloads', () => lostAt(19, '101110000').reload(), 'lost 101110000', null],
  ['… or looks at Watch and comes back', () => lostAt(19, '101110000').do(openScreen, 'watch').do(openScreen, 'match'), 'lost 101110000', null],
  ['… or cancels', () => lostAt(19, '101110000').do(goBack), 'guide 19', null],
  ['… and opens the bare address', () => lostAt(19, '101110000').do(goBack).visit(), 'guide 19', null],
  ['… and finds the guide’s rings in Match my toy', () => lostAt(19, '101110000').do(goBack).do(openScreen, 'match'), 'match 101110110', null],
  ['… while another tab enters other rings', () => meanwhile(lostAt(19, '101110000'), (tab) => tab.visit().do(openScreen, 'match').do(typeDraft, '9')).reload(), 'lost 101110000', null],
  ['… while another tab saves a setting and opens I’m lost', () => meanwhile(guideAt(19), (tab) => tab.visit().do(openCorrection).do(typeDraft, '9')).do(changeSettings, { sound: true }).do(openCorrection).visit(), 'guide 19', null],
  ['… and then goes on with the guide', () => lostAt(19, '101110000').do(goBack).follow(1).visit(), 'guide 20', null],
  ['enters rings with no guide, and returns', () => visit().press('1').do(openScreen, 'match').press('9').visit(), 'match 011111110', null],
  ['has slipped back a few moves', () => lostAt(25, '101110010').do(applyDraft), 'guide 20', null],
  ['… or many', () => lostAt(100, '101110010').do(applyDraft), 'guide 20', null],
  ['… or off the guide’s way', () => lostAt(1, '101100100').do(applyDraft), 'guide 0', 1],
  ['… and brings the guide back as it was', () => slipped().do(bringBack), 'guide 20', 0],
  ['… while a second tab shows the same guide', () => meanwhile(guideAt(20), (tab) => tab.visit().do(openCorrection).do(typeDraft, '101100100').do(applyDraft).follow(2)), 'guide 2', null],
  ['enters other rings over a guide, cancels, and returns', () => guideAt(20).do(openScreen, 'match').press('9').do(goBack).visit(), 'guide 20', null],
  ['… or opens Match my toy again', () => guideAt(20).do(openScreen, 'match').press('9').do(goBack).do(openScreen, 'match'), 'match 101110010', null],
  ['… over a link that they only looked at', () => guideAt(20).visit(`${GUIDE}&step=50`).do(openScreen, 'match').press('9').do(goBack).visit(), 'guide 20', null],

  ['leaves a random game, changes level and comes back', () => visit(GAME).do(newRandomGame, 5, 'off', 0.5).press('1').do(chooseLevel, 4).press('2').do(chooseLevel, 5), 'game 1', null],
  ['resets a game', () => visit(GAME).press('21').do(restartGame), 'game 0', 2],
  ['… and moves', () => visit(GAME).press('21').do(restartGame).press('1'), 'game 1', null],
  ['… or changes level', () => visit(GAME).press('21').do(restartGame).do(chooseLevel, 5), 'game 0', null],
  ['… or screen', () => visit(GAME).press('21').do(restartGame).do(openScreen, 'watch').do(openScreen, 'game'), 'game 0', null],
  ['begins a new game at another level', () => visit(GAME).press('21').do(chooseLevel, 5).do(newGame, 4, 'on'), 'game 0', 2],
  ['opens a game’s link', () => visit(GAME).press('21').visit(GAME), 'game 2', null],
  ['… or a challenge', () => visit(GAME).press('21').visit(CHALLENGE), 'game 0', 2],
  ['… and moves and reloads', () => visit(CHALLENGE).press('21').reload(), 'game 2', null],
  ['… or opens its link again', () => visit(CHALLENGE).press('21').visit(CHALLENGE), 'game 2', null],
  ['… or one with another score', () => visit(CHALLENGE).press('21').visit(`${GAME}&moves=12`), 'game 0', 2],
  ['… or only looks, and opens the bare address', () => visit(GAME).press('21').visit(CHALLENGE).visit(), 'game 2', null],
  ['opens the link of another level', () => visit(GAME).press('21').visit('?rings=5&mode=try'), 'game 0', null],
  ['… or of a game that is won', () => visit(GAME).press(solution(4)).visit(GAME), 'game 0', null],
  ['reloads a won game', () => visit(GAME).press(solution(4)).reload(), 'game 10', null],
  ['opens an old link with Predict', () => visit('?rings=4&step=3&predict=on'), 'game 0', null],

  ['moves by hand in Watch, and slides through the ring counts', () => visit().press('21').do(setRings, 8).do(setRings, 7), 'watch 0', 2],
  ['… or scrubs back and forth', () => visit().press('214').do(holdScrubber).do(seek, 2).do(seek, 0).do(seek, 1).do(releaseScrubber), 'watch 1', 3],
  ['… or opens another link', () => visit().press('21').visit('?rings=5'), 'watch 0', 2],
  ['only watches, and resets', () => visit().do(seek, 100).do(reset), 'watch 0', null],
  ['learns, and returns', () => visit().press('1').do(openScreen, 'learn').do(goOn).visit(), 'learn 0', null],
];

test.each(TABLE)('a person %s', (_, act, place, offer) => {
  const tab = act();
  expect([tab.place, tab.offer]).toEqual([place, offer]);
});

test('Predict’s old link opens the game at the link’s position', () => {
  expect(position(visit('?rings=4&step=3&predict=on').state)).toBe('0100');
});

test('a correction begins a guide with no moves made, to the guide’s own goal', () => {
  const { state } = visit('?start=110100110&goal=000000111&mode=guide')
    .follow(3)
    .do(openCorrection)
    .press('8')
    .do(applyDraft);
  const { cursor, route } = selectRun(state);
  expect([cursor, route.detour, digits(9, selectList(state).moves.at(-1).after)]).toEqual([
    0,
    [],
    '000000111',
  ]);
});

test('Bigger steps in one tab leaves the step of another tab’s guide alone', () => {
  const tab = visit(ALL_ON).follow(6);
  const step = selectStep(tab.state);
  tab.visit(GUIDE).do(changeStride, 1).do(changeStride, 1);
  expect(selectStep(tab.show().state)).toBe(step);
});

test('a link’s stride holds in its tab, and changes no run of one’s own', () => {
  const linked = guideAt(20).visit(`${GUIDE}&stride=5`).follow(1);
  expect([linked, linked.reload(), linked.visit()].map(({ state }) => selectStride(state))).toEqual(
    [5, 5, 1],
  );
});

test.each([GUIDE, GAME, '?rings=4', '?mode=guide', '?'])(
  '%s with count=paired counts in pairs, and one’s own run does not',
  (link) => {
    const own = link.includes('guide') ? guideAt(20) : visit(link).press('21');
    const linked = own.visit(`${link}&count=paired`);
    expect([linked, own.visit()].map(({ state }) => selectCounting(state))).toEqual([
      'paired',
      'single',
    ]);
  },
);

test('after a Review, the toy’s link has none of its wrong moves', () => {
  const { state } = visit('?rings=3&mode=try')
    .press('1113121')
    .do(review)
    .do(reset)
    .visit('?rings=3');
  expect(
    selectList(state)
      .moves.map(({ ring }) => ring)
      .join(''),
  ).toBe(solution(3));
});

test('an offer says whose it is', () => {
  const offers = [`${GUIDE}&step=50`, GUIDE].map((link) =>
    offerText(guideAt(20).visit(link).state, en),
  );
  expect(offers).toEqual(['Your own guide is at move 20.', expect.stringMatching(/^The link/)]);
});

test('the thirty latest unfinished runs stay, and a tab writes a pruned one again', () => {
  const first = visit('?start=110').press('1');
  const starts = upTo(31).map((start) => digits(9, 300 + start));
  for (const start of starts) first.visit(`?start=${start}`).press('1');
  const kept = () => first.visit().state.runs.map(({ route }) => digits(route.rings, route.start));
  expect(kept()).toEqual(starts.slice(1).reverse());
  first.show().press('2');
  expect(kept()).toEqual(['110', ...starts.slice(2).reverse()]);
});

test('they are thirty on each screen, so runs in Watch push out no game', () => {
  const link = '?rings=7&mode=try';
  const tab = visit(link).press(solution(7).slice(0, 60)).do(newGame, 7, 'on');
  for (const start of upTo(31)) tab.visit(`?start=${digits(9, 300 + start)}`).press('1');
  expect(tab.visit(link).place).toBe('game 60');
});
