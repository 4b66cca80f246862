import { wholeSolve } from '../../core/counting';
import { distance } from '../../core/gray';
import { allRings, randomPosition, type Direction } from '../../core/position';
import { begunLike, holdsWork } from '../../run/keeping';
import { leadsAway, routeOf } from '../../run/route';
import {
  directionOf,
  fullRun,
  isFinished,
  isFull,
  newRun,
  restarted,
  type Run,
} from '../../run/run';
import { beginRun, reopenRun, runOn, saveRun, showRun, visitRun, withRun } from '../runs';
import { screenOf, selectDefaults, selectFinished, selectRun } from '../selectors';
import type { State } from '../state';
import { chooseTab } from '../watch/watch';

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

/** An unfinished game waits. Otherwise it is Watch's toy if that is wanted, or else the last game. */
export function openGame(state: State, takesWatchedToy: boolean): State {
  const opened = { ...state, toyChosen: false };
  const last = runOn(state, 'game');
  if (last && (holdsWork(last) || !takesWatchedToy)) return showRun(opened, last);

  const watched = screenOf(state, 'watch').run;
  const { rings, start, goal } = watched.route;
  const route =
    start === goal ? fullRun(rings, directionOf(watched)).route : routeOf(rings, start, goal);
  const game = newRun(
    takesWatchedToy ? route : fullRun(FIRST_LEVEL, 'off').route,
    selectDefaults(state),
  );
  const begun = begunLike(state.runs, 'game', game);
  return begun ? showRun(opened, begun) : visitRun(opened, 'game', game);
}

/** A game that was left unfinished at that level goes on from where it was. */
export function playLevel(state: State, rings: number, direction: Direction): State {
  const last = state.runs.find(({ screen, route }) => screen === 'game' && route.rings === rings);
  if (last && !isFinished(last) && !isUntouched(last)) return reopenRun(state, last);
  return newGame(state, rings, direction);
}

/** A press on a level. That of the game under way changes nothing. */
export function chooseLevel(state: State, rings: number): State {
  const game = selectRun(state);
  const isUnderWay = game.route.rings === rings && !isFinished(game);
  return isUnderWay ? state : playLevel(state, rings, directionOf(game));
}

export function restartGame(state: State): State {
  return beginRun(state, 'game', restarted(selectRun(state)));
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
  // An offer would hide the way back to the game. The run that it replaces is among the earlier ones.
  return { ...chooseTab(beginRun(state, 'watch', replay), 'moves'), offer: null };
}

/** Whether the marks on movable rings, and the fewest moves left, may be shown. */
export function selectAided(state: State): boolean {
  return state.settings.aids || selectRun(state).route.rings <= LAST_AIDED_LEVEL;
}

/** The stopwatch runs from a game's first move to its finish. */
export function selectTiming(state: State): boolean {
  const { screen, byHand, seconds } = selectRun(state);
  return screen === 'game' && (byHand.length > 0 || seconds > 0) && !selectFinished(state);
}

/** A tick leaves the run's time of change alone, so that another tab's move wins over it. */
export function countSecond(state: State): State {
  const run = { ...selectRun(state), seconds: selectRun(state).seconds + 1 };
  return run.touched ? saveRun(withRun(state, run), run) : withRun(state, run);
}
