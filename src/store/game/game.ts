import { wholeSolve } from '../../core/counting';
import { distance } from '../../core/gray';
import { allRings, randomPosition, type Direction } from '../../core/position';
import { leadsAway, routeOf } from '../../run/route';
import { directionOf, fullRun, isFinished, isFull, newRun, type Run } from '../../run/run';
import { beginRun, reopenRun } from '../runs';
import { selectDefaults, selectFinished, selectRun } from '../selectors';
import type { State } from '../state';

export const FIRST_LEVEL = 3;
/** Up to this many rings, a game always has its aids. */
const LAST_AIDED_LEVEL = 4;

export function newGame(state: State, rings: number, direction: Direction): State {
  return beginRun(state, 'game', fullRun(rings, direction, selectDefaults(state)));
}

/** `chance` is from 0 up to 1. The start is at least a third of a full solve from the goal. */
export function newRandomGame(state: State, rings: number, way: Direction, chance: number): State {
  const seed = Math.floor(chance * 2 ** 31);
  const goal = allRings(rings, way);
  const start = randomPosition(
    seed,
    rings,
    (it) => 3 * distance(it, goal) >= wholeSolve(rings, 'single'),
  );
  return beginRun(state, 'game', newRun(routeOf(rings, start, goal), selectDefaults(state)));
}

function isUntouched(run: Run): boolean {
  return isFull(run) && run.cursor === 0 && !run.hinted && !run.rival;
}

/** A game that was left unfinished at that level goes on from where it was. */
export function playLevel(state: State, rings: number): State {
  const present = selectRun(state);
  const isPlaying = state.screen === 'game';
  if (isPlaying && present.route.rings === rings && !isFinished(present)) return state;
  const last = state.runs.find(({ screen, route }) => screen === 'game' && route.rings === rings);
  if (last && !isFinished(last) && !isUntouched(last)) return reopenRun(state, last);
  return newGame(state, rings, isPlaying ? directionOf(present) : 'off');
}

/** Takes the won game to Watch, to be played back as it was played, from its first wrong move. */
export function review(state: State): State {
  const game = selectRun(state);
  const { route, cursor } = game;
  const firstWrong = route.detour.findIndex((move) => leadsAway(move, route.goal));
  const replay = {
    ...newRun({ ...route, isReplay: true }, game),
    cursor: firstWrong < 0 ? cursor : firstWrong,
  };
  return { ...beginRun(state, 'watch', replay), tab: 'moves' };
}

/** Whether the marks on movable rings, and the fewest moves left, may be shown. */
export function selectAided(state: State): boolean {
  if (state.screen !== 'game') return state.screen !== 'learn';
  return state.settings.aids || selectRun(state).route.rings <= LAST_AIDED_LEVEL;
}

/** The stopwatch runs from a game's first move to its finish. */
export function selectTiming(state: State): boolean {
  const { byHand, seconds } = selectRun(state);
  return state.screen === 'game' && (byHand.length > 0 || seconds > 0) && !selectFinished(state);
}

/** A tick touches no saved run, or it would undo a move that another tab has just saved. */
export function countSecond(state: State): State {
  const { game } = state.open;
  return {
    ...state,
    open: { ...state.open, game: game && { ...game, seconds: game.seconds + 1 } },
  };
}
