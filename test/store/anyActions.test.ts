// @vitest-environment jsdom

import fc from 'fast-check';
import { beforeAll, expect, test, vi } from 'vitest';
import { CARDS } from '../../src/core/cards';
import { positionOf } from '../../src/run/run';
import { readLink } from '../../src/saved/link';
import { writeRecords } from '../../src/saved/records';
import {
  chooseLevel,
  countSecond,
  newGame,
  newRandomGame,
  review,
  selectTiming,
} from '../../src/store/game/game';
import { shortcutsIn, takeShortcut } from '../../src/store/game/shortcuts';
import {
  changeStride,
  confirmByTimer,
  confirmShown,
  guideOtherWay,
} from '../../src/store/guide/guide';
import { switchHandsFree } from '../../src/store/guide/handsFree';
import {
  answerWith,
  openChapter,
  selectExercise,
  showRingOne,
  skipTask,
} from '../../src/store/learn/learn';
import {
  addCard,
  removeCard,
  runRecipe,
  seeThemRun,
  selectRecipe,
} from '../../src/store/learn/recipe';
import { CHAPTERS } from '../../src/store/learn/tasks';
import { applyDraft, applyTyped } from '../../src/store/match/applying';
import {
  openCorrection,
  reverseDraft,
  setDraftDirection,
  setDraftRings,
  typeDraft,
} from '../../src/store/match/matching';
import { beginDrag, dropRing, toggleObstacle } from '../../src/store/moves';
import {
  addressQuery,
  goBack,
  openScreen,
  pauseEverything,
  pressPair,
  pressRing,
  pressToy,
  shareQuery,
} from '../../src/store/navigation';
import { openingState } from '../../src/store/opening';
import { land, tick } from '../../src/store/playback';
import { chooseCounting, setReducedMotion } from '../../src/store/preferences';
import { bringBack, reopenRun } from '../../src/store/runs';
import {
  findScreen,
  selectCounting,
  selectFinished,
  selectList,
  selectMade,
  selectPosition,
  selectRun,
} from '../../src/store/selectors';
import { landShown } from '../../src/store/showHow';
import { writeSnapshot } from '../../src/store/snapshot';
import { dispatch } from '../../src/store/store';
import { chooseByLine } from '../../src/store/watch/lines';
import {
  chooseTab,
  holdScrubber,
  releaseScrubber,
  seek,
  setDirection,
  setRings,
  setSpeed,
} from '../../src/store/watch/watch';
import { exerciseText } from '../../src/ui/learn/exerciseText';
import { recipeText } from '../../src/ui/learn/recipeText';
import { gameText } from '../../src/ui/game/gameText';
import { guideText } from '../../src/ui/guide/guideText';
import { matchText } from '../../src/ui/match/matchText';
import { SHOW_ME_HOW, VIEWS, selectActions, selectView } from '../../src/ui/page/screens';
import { watchText } from '../../src/ui/watch/watchText';
import { finishCall, selectStack } from '../../src/ui/why/stack';
import { digits, neighbours, search } from '../referee';
import { WORDS } from '../words';
import { arrive, now, reread } from './driver';

beforeAll(async () => {
  const views = [SHOW_ME_HOW, ...Object.values(VIEWS).map(({ view }) => view)];
  expect(await Promise.all(views.map((view) => view.load()))).not.toContain(false);
}, 60_000);

/** Every choice below is made by a drawn number, `n`. */
const pick = (list, n) => list[n % list.length];
const way = (n) => pick(['on', 'off'], n >> 4);
const size = (n) => 1 + (n % 6);
const writes = (state) => selectExercise(state).task.writes;
const anyOf = (list, n, act, state) => (list.length > 0 ? act(state, pick(list, n)) : state);

/** The keys come from each screen's own table. These are the controls that have no key. */
const CONTROLS = {
  watch: [
    (state) => beginDrag(state, 1),
    dropRing,
    pressPair,
    toggleObstacle,
    holdScrubber,
    releaseScrubber,
    (state, n) => seek(state, (n % 30) - 1),
    (state, n) => setSpeed(state, n % 10),
    (state, n) => setRings(state, size(n)),
    (state, n) => setDirection(state, way(n)),
    (state, n) => chooseTab(state, pick(['why', 'moves', 'numbers', null], n)),
    (state) => chooseByLine(chooseTab(state, 'why'), true),
    (state, n) => anyOf(selectStack(state), n, finishCall, state),
  ],
  game: [
    pressPair,
    toggleObstacle,
    (state) => (selectTiming(state) ? countSecond(state) : state),
    (state) => (selectFinished(state) ? review(state) : state),
    (state, n) => chooseLevel(state, 3 + (n % 3)),
    (state, n) => anyOf(shortcutsIn(state), n, takeShortcut, state),
    (state, n) => newGame(state, size(n), way(n)),
    (state, n) => newRandomGame(state, size(n), way(n), (n % 100) / 100),
  ],
  match: [
    reverseDraft,
    applyDraft,
    applyTyped,
    (state, n) => typeDraft(state, pick(['', '1', '3', '101', '0110', '7 rings', 'on'], n)),
    (state, n) => setDraftRings(state, size(n)),
    (state, n) => setDraftDirection(state, way(n)),
  ],
  guide: [
    switchHandsFree,
    confirmByTimer,
    confirmShown,
    openCorrection,
    (state) => pressToy(state, null),
    (state, n) => changeStride(state, pick([1, 1, -1], n)),
    (state) => (selectFinished(state) ? guideOtherWay(state) : state),
  ],
  learn: [
    (state) => answerWith(state, selectExercise(state).answer),
    (state) => skipTask(state, 1),
    (state, n) => openChapter(state, pick(CHAPTERS, n)),
    (state, n) => (writes(state) ? addCard(state, pick(CARDS, n)) : state),
    (state, n) => anyOf(writes(state) ? [...selectRecipe(state).keys()] : [], n, removeCard, state),
    (state) => (writes(state) ? runRecipe(state) : showRingOne(state)),
    (state) => (writes(state) === 'on' ? seeThemRun(state) : state),
  ],
};

function clock(state) {
  if (state.showing) return landShown(state);
  if (['ticking', 'gliding'].includes(state.playback.is)) return tick(state, 3);
  return state.playback.is === 'moving' ? land(state) : state;
}

const ANYWHERE = [
  (state, n) => openScreen(state, pick(['watch', 'game', 'match', 'learn'], n)),
  (state, n) => openScreen(state, pick(['watch', 'game', 'match', 'learn'], n)),
  (state, n) => anyOf(state.runs, n, reopenRun, state),
  goBack,
  bringBack,
  pauseEverything,
  clock,
  clock,
  (state, n) => setReducedMotion(state, n % 3 === 0),
  (state, n) => chooseCounting(state, pick(['single', 'paired'], n)),
  (state) => reloaded(state),
];

function pressKey(which, n) {
  const { act, keys } = pick(selectActions(now()), which);
  act(pick(keys.slice(0, 4), n));
}

const ACTS = {
  key: pressKey,
  ring: (_, n) => dispatch(pressRing, 1 + (n % 4)),
  control: (which, n) => dispatch(pick(CONTROLS[now().screen.name], which), n),
  anywhere: (which, n) => dispatch(pick(ANYWHERE, which), n),
};

const LINKS = [
  '?rings=4',
  '?rings=4&tab=why&lang=zh',
  '?rings=3&mode=try&moves=7&seconds=9',
  '?rings=5&mode=guide&step=4&stride=3',
  '?mode=guide&count=paired',
  '?mode=learn&step=x',
  '?chapter=recipe',
];

const CAPTIONS = {
  watch: watchText,
  game: gameText,
  guide: guideText,
  match: matchText,
  learn: (state, words) => (writes(state) ? recipeText : exerciseText)(state, words, words.learn),
};

let loads = 0;

function reloaded(state) {
  const visit = { query: '', snapshot: writeSnapshot(state), saved: reread(state), now: state.now };
  const opened = openingState({ ...visit, loadId: `r${++loads}`, browserLanguages: [] });
  return setReducedMotion(opened, state.reducedMotion);
}

/** A reload stops motion, closes dialogs and close-ups, ends Hands-free, and forgets Why's line. */
function stilled(state) {
  const still = (screen) => ({ ...screen, handsFree: undefined, line: undefined });
  return {
    ...state,
    screen: still(state.screen),
    behind: state.behind.map(still),
    feedback: state.feedback && { ...state.feedback, looksClosely: undefined },
    playback: { is: 'resting' },
    showing: null,
    dialog: null,
  };
}

/** All of the state, with each route as its moves, and without what counts within one load. */
function described(state) {
  const rest = { ...state, loadId: 0, runsBegun: 0, viewRequests: 0 };
  const brief = (route) => ({
    ...route,
    plan: 0,
    detour: route.detour.length,
    singles: route.singles.map(({ ring }) => ring).join(''),
  });
  return JSON.parse(JSON.stringify(rest, (key, value) => (key === 'route' ? brief(value) : value)));
}

function checkReload(state) {
  const shown = (it) => [
    described(it),
    addressQuery(it),
    CAPTIONS[it.screen.name](it, WORDS.en),
    Object.keys(selectView(it).codeNow().toyOf(it)),
  ];
  expect(shown(reloaded(state))).toEqual(shown(stilled(state)));
  // Nor does the page throw on the state as it was.
  CAPTIONS[state.screen.name](state, WORDS.en);
  selectView(state).codeNow().toyOf(state);
}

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

  const { name } = state.screen;
  if (name !== 'game' && name !== 'learn') {
    const link = readLink(shareQuery(state));
    expect(positionOf(link.run)).toBe(selectPosition(state));
    if (name !== 'match') expect(link.run.counting).toBe(counting);
  }

  expect(writeRecords(reread(state))).toEqual(writeRecords(state));
}

/** Nothing done on one screen changes the run of another. */
function checkOthers(before, after) {
  if (after.loadId !== before.loadId) return;
  for (const { name, run } of after.behind) {
    if (name !== before.screen.name) expect(run).toBe(findScreen(before, name).run);
  }
}

test('after any actions, moves are legal and shortest, links and saves round-trip, and a reload changes nothing', () => {
  const number = fc.noBias(fc.nat(9999));
  const kind = fc.noBias(fc.constantFrom('key', 'key', 'ring', 'control', 'control', 'anywhere'));
  const actions = fc.array(fc.tuple(kind, number, number), { minLength: 30, maxLength: 60 });
  const reached = new Set();
  // Learn deals its positions by the time.
  vi.useFakeTimers({ toFake: ['Date'] });
  fc.assert(
    fc.property(fc.noBias(fc.constantFrom(...LINKS)), actions, (link, drawn) => {
      vi.setSystemTime(1_000_000);
      arrive(link);
      for (const [act, which, n] of drawn) {
        const before = now();
        vi.setSystemTime(Date.now() + 700);
        ACTS[act](which, n);
        check(now());
        checkOthers(before, now());
        checkReload(now());
        const { screen, showing, offer } = now();
        const facts = { ...screen, showing, offer, [screen.name]: true };
        for (const [name, value] of Object.entries(facts)) if (value) reached.add(name);
      }
    }),
    { seed: 341, numRuns: 150 },
  );
  vi.useRealTimers();
  const wanted = [
    ...Object.keys(VIEWS),
    'showing',
    'offer',
    'line',
    'handsFree',
    'corrects',
    'verdict',
  ];
  expect(wanted.filter((name) => !reached.has(name))).toEqual([]);
});
