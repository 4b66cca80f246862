import { wholeSolve } from '../core/counting';
import { distance } from '../core/gray';
import { MOST_RINGS, allRings, drawn, type Direction } from '../core/position';
import { bestIn, mergeBests, withResult, type Best, type Contest } from '../run/bests';
import { annotate, unfinishedGames } from '../run/places';
import { leadsAway, routeOf } from '../run/route';
import { directionOf, fullRun, isFinished, isFull, isHelped, newRun, type Run } from '../run/run';
import { union } from '../saved/progress';
import { replaceRun } from './runs';
import { selectCounting, selectFinished, selectMade, selectRun } from './selectors';
import type { State } from './state';

export const FIRST_LEVEL = 3;
/** Up to this many rings, a game always has its aids. */
const LAST_AIDED_LEVEL = 4;

export function newGame(state: State, rings: number, direction: Direction): State {
  return replaceRun(state, { screen: 'game', run: fullRun(rings, direction) });
}

/** `chance` is from 0 up to 1. The start is at least a third of a full solve from the goal. */
export function newRandomGame(state: State, rings: number, way: Direction, chance: number): State {
  const seed = Math.floor(chance * 2 ** 31);
  const goal = allRings(rings, way);
  const start = drawn(seed, rings, (it) => 3 * distance(it, goal) >= wholeSolve(rings, 'single'));
  return replaceRun(state, { screen: 'game', run: newRun(routeOf(rings, start, goal)) });
}

function isUntouched(run: Run): boolean {
  return isFull(run) && run.cursor === 0 && !run.hinted && !run.rival;
}

/** A game that was left unfinished at that level goes on from where it was. */
export function playLevel(state: State, rings: number): State {
  const [present, isPlaying] = [selectRun(state), state.screen === 'game'];
  if (isPlaying && present.route.rings === rings && !isFinished(present)) return state;
  const run = unfinishedGames(state).find(({ route }) => route.rings === rings);
  if (run && !isUntouched(run)) return replaceRun(state, { screen: 'game', run });
  return newGame(state, rings, isPlaying ? directionOf(present) : 'off');
}

/** Takes the won game to Watch, to be played back as it was played, from its first wrong move. */
export function review(state: State): State {
  const { route, cursor } = selectRun(state);
  const firstWrong = route.detour.findIndex((move) => leadsAway(move, route.goal));
  const run = {
    ...newRun({ ...route, isReplay: true }),
    cursor: firstWrong < 0 ? cursor : firstWrong,
  };
  return { ...replaceRun(state, { screen: 'watch', run }), tab: 'moves' };
}

function contestOf(state: State, rings = selectRun(state).route.rings): Contest {
  return { rings, direction: directionOf(selectRun(state)), counting: selectCounting(state) };
}

export function selectBest(state: State): Best | undefined {
  return isFull(selectRun(state)) ? bestIn(state.bests, contestOf(state)) : undefined;
}

/** A whole game earns its shortcuts. With no hint it has a result, and with single moves a best. */
export function recordWin(state: State): State {
  const run = selectRun(state);
  if (state.screen !== 'game' || !isFinished(run) || !isFull(run)) return state;
  const { rings } = run.route;
  const { earned, hintedWins } = state.progress;
  const progress = {
    ...state.progress,
    earned: Math.max(earned, rings),
    hintedWins: run.hinted ? union(hintedWins, [`${rings} ${directionOf(run)}`]) : hintedWins,
  };
  const result = { ...contestOf(state), moves: selectMade(state), seconds: run.seconds };
  const list = isHelped(run) ? 'shortcutBests' : 'bests';
  const won = {
    ...state,
    progress,
    [list]: run.hinted ? state[list] : withResult(state[list], result),
  };
  // No toy is large enough to use the shortcut for all nine.
  const isNew = rings > Math.max(earned, 1) && rings < MOST_RINGS;
  return {
    ...won,
    feedback: { kind: 'won', isBest: won.bests !== state.bests, earned: isNew ? rings : null },
  };
}

export type LevelResult = 'perfect' | 'solved' | 'helped';

/** How a level has been solved at best, in the present game's direction. */
export function resultAt(state: State, rings: number): LevelResult | null {
  const contest = contestOf(state, rings);
  const best = bestIn(mergeBests(state.bests, state.shortcutBests), contest);
  if (best) return best.moves === wholeSolve(rings, contest.counting) ? 'perfect' : 'solved';
  return state.progress.hintedWins.includes(`${rings} ${contest.direction}`) ? 'helped' : null;
}

export function clearBests(state: State): State {
  return { ...state, bests: [], shortcutBests: [] };
}

/** Whether the marks on movable rings, and the fewest moves left, may be shown. */
export function selectAided(state: State): boolean {
  if (state.screen !== 'game') return state.screen !== 'learn';
  return state.settings.aids || selectRun(state).route.rings <= LAST_AIDED_LEVEL;
}

/** The stopwatch runs from a game's first move to its finish. */
export function selectTiming(state: State): boolean {
  return state.screen === 'game' && selectRun(state).byHand.length > 0 && !selectFinished(state);
}

/** A tick touches no saved run, or it would undo a move that another tab has just saved. */
export function countSecond(state: State): State {
  const { game } = state.open;
  return {
    ...state,
    open: { ...state.open, game: game && { ...game, seconds: game.seconds + 1 } },
  };
}

/** The stopwatch has stopped, and the seconds since the last move are saved with the game. */
export function noteTime(state: State): State {
  const { game } = state.open;
  const isSaved = state.runs.some(({ run }) => run === game);
  return game && !isSaved && game.seconds > 0
    ? annotate(state, { screen: 'game', run: game })
    : state;
}
