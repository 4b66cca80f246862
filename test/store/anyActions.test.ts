import fc from 'fast-check';
import { expect, test } from 'vitest';
import { positionOf } from '../../src/run/run';
import { readLink } from '../../src/saved/link';
import { writeRecords } from '../../src/saved/records';
import { shortcutsIn, takeShortcut, undo } from '../../src/store/game/shortcuts';
import { toggleHandsFree } from '../../src/store/guide/handsFree';
import { addCard, runRecipe } from '../../src/store/learn/recipe';
import { CHAPTERS } from '../../src/store/learn/tasks';
import { shareQuery } from '../../src/store/links';
import { openLearn } from '../../src/store/navigation';
import { chooseCounting, setReducedMotion } from '../../src/store/preferences';
import { bringBack, dismissOffer, keepGameTime } from '../../src/store/runs';
import {
  selectCounting,
  selectList,
  selectMade,
  selectMotion,
  selectPosition,
  selectRun,
  selectRunScreen,
} from '../../src/store/selectors';
import { hint, pageShown, showHow, toggleObstacle } from '../../src/store/showHow';
import { dispatch } from '../../src/store/store';
import { digits, neighbours, search } from '../referee';
import { arrive, now, reread } from './driver';
import * as game from '../../src/store/game/game';
import * as guide from '../../src/store/guide/guide';
import * as hands from '../../src/store/moves';
import * as work from '../../src/store/learn/learn';
import * as matching from '../../src/store/guide/matching';
import * as playback from '../../src/store/playback';
import * as screens from '../../src/store/navigation';
import * as watch from '../../src/store/watch';

const between = (min, max) => fc.integer({ min, max });
const direction = fc.constantFrom('on', 'off');
const chance = between(0, 99).map((draw) => draw / 100);
const doing = (transition, ...args) => fc.tuple(fc.constant(transition), ...args);
const each = (...transitions) => transitions.map((transition) => doing(transition));

const byHand = [
  { weight: 10, arbitrary: doing(hands.pressRing, between(1, 4)) },
  doing(hands.beginDrag, between(1, 1)),
  doing(hands.dropRing),
  ...each(hands.pressPair, hint, toggleObstacle, playback.stepBack),
];

/** What each screen's own controls can do. */
const ACTIONS = {
  watch: [
    ...byHand,
    ...each(playback.stepForward, playback.togglePlay, playback.reset, watch.goToEnd),
    ...each(watch.holdScrubber, watch.releaseScrubber),
    doing(watch.seek, between(-1, 30)),
    doing(watch.seekSingle, between(0, 30)),
    doing(watch.setSpeed, between(-1, 10)),
    doing(watch.setRings, between(1, 6)),
    doing(watch.setDirection, direction),
  ],
  game: [
    ...byHand,
    ...each(playback.reset, game.countSecond, keepGameTime, hands.moveForMe, game.review),
    doing(game.playLevel, between(3, 5)),
    doing((state) => shortcutsIn(state, 9).slice(0, 1).reduce(takeShortcut, state)),
    doing(undo),
    doing(game.newGame, between(1, 6), direction),
    doing(game.newRandomGame, between(1, 6), direction, chance),
  ],
  match: [
    doing(hands.pressRing, between(1, 4)),
    ...each(matching.reverseDraft, matching.applyDraft, matching.applyTyped),
    doing(matching.typeDraft, fc.stringMatching(/^[013]{0,5}$/)),
    doing(matching.setDraftRings, between(1, 6)),
    doing(matching.setDraftDirection, direction),
  ],
  guide: each(
    guide.confirmStep,
    guide.confirmStep,
    guide.repeatStep,
    toggleHandsFree,
    guide.confirmShown,
    guide.confirmByTimer,
    (state) => pageShown(state, 1),
    showHow,
    screens.openLost,
    (state) => guide.changeStride(state, 1),
    (state) => guide.jumpGuide(state, 'start'),
  ),
  learn: [
    doing(work.answerWith, between(1, 6)),
    doing(addCard, fc.constantFrom('n-2 off', 'ring off', 'n-2 on')),
    doing(work.openChapter, fc.constantFrom(...CHAPTERS)),
    ...each(work.goOn, work.giveAnswer, work.undoAnswer),
    doing((state) => (work.selectExercise(state).task.writes ? runRecipe(state) : state)),
  ],
};
ACTIONS.lost = ACTIONS.match;

const clock = (state) =>
  state.playback.is === 'ticking'
    ? playback.tick(state, 3)
    : selectMotion(state)
      ? playback.land(state)
      : state;

const anywhere = fc.oneof(
  ...each(
    screens.openWatch,
    screens.openGame,
    screens.openMatch,
    screens.escape,
    bringBack,
    dismissOffer,
    playback.pause,
    clock,
    clock,
  ),
  doing(setReducedMotion, fc.boolean()),
  doing(chooseCounting, fc.constantFrom('single', 'paired')),
  doing(openLearn),
);

/** An action for whichever screen is showing when its turn comes. */
const anyAction = fc.record(
  Object.fromEntries(
    Object.entries(ACTIONS).map(([screen, own]) => [
      screen,
      fc.oneof(anywhere, { weight: 3, arbitrary: fc.oneof(...own) }),
    ]),
  ),
);

const searches = new Map();
function fewest(from, to, counting) {
  if (!searches.has(to + counting)) searches.set(to + counting, search(to, counting));
  return searches.get(to + counting).get(from);
}

function check(state) {
  const { rings, start, goal } = selectRun(state).route;
  const text = (position) => digits(rings, position);
  const counting = selectCounting(state);
  const { moves } = selectList(state);
  const made = selectMade(state);
  const here = positionOf(selectRun(state));

  const positions = [start, ...moves.map(({ after }) => after)].map(text);
  const legal = moves.every((_, at) =>
    neighbours(positions[at], counting).includes(positions[at + 1]),
  );
  expect([legal, positions[made], positions.at(-1)]).toEqual([true, text(here), text(goal)]);
  const isReplaying = selectRun(state).cursor < selectRun(state).route.detour.length;
  if (!isReplaying) expect(moves.length - made).toBe(fewest(text(here), text(goal), counting));

  const { move, motion } = state.playback;
  expect(motion?.move.after ?? move?.before ?? here).toBe(here);

  if (state.screen !== 'game' && state.screen !== 'learn') {
    const link = readLink(shareQuery(state));
    expect(positionOf(link.run)).toBe(selectPosition(state));
    if (state.screen !== 'match') expect(link.run.counting).toBe(counting);
  }

  expect(writeRecords(reread(state))).toEqual(writeRecords(state));
}

/** Nothing done on one screen changes the run of another. */
function checkOthers(before, after) {
  const others = ['watch', 'game', 'guide'].filter(
    (screen) => screen !== selectRunScreen(before) && screen !== selectRunScreen(after),
  );
  for (const screen of others) expect(after.open[screen]).toBe(before.open[screen]);
}

test('after any actions, each move is legal, the way ahead is shortest, and links and saves round-trip', () => {
  fc.assert(
    fc.property(fc.array(anyAction, { minLength: 20, maxLength: 60 }), (actions) => {
      arrive('?rings=4');
      for (const action of actions) {
        const before = now();
        const [transition, ...args] = action[before.screen];
        dispatch(transition, ...args);
        check(now());
        checkOthers(before, now());
      }
    }),
    { seed: 341, numRuns: 250 },
  );
});
