import { distance } from '../core/gray';
import { ALL_OFF, TOY_RINGS, allOn, allRings, type Direction } from '../core/position';
import { bestIn, withResult, type Best, type Contest } from '../run/bests';
import { holdsWork, isSamePuzzle, type KeptRun } from '../run/kept';
import { fullRoute, routeOf } from '../run/route';
import { directionOf, isFinished, isFull, newRun } from '../run/run';
import { continueRun, replaceRun } from './runs';
import { selectCounting, selectMade, selectRun } from './selectors';
import type { State } from './state';

export const FIRST_LEVEL = 3;
/** Up to this many rings, a game always has its aids. */
const LAST_AIDED_LEVEL = 4;

export function newGame(state: State, rings: number, direction: Direction): State {
  return replaceRun(state, { screen: 'try', run: newRun(fullRoute(rings, direction)) });
}

/** `chance` is from 0 up to 1. The start is at least a third of a full solve from the goal. */
export function newRandomGame(
  state: State,
  rings: number,
  direction: Direction,
  chance: number,
): State {
  const goal = allRings(rings, direction);
  const least = distance(allOn(rings), ALL_OFF) / 3;
  const starts = Array.from({ length: 2 ** rings }, (_, position) => position).filter(
    (position) => distance(position, goal) >= least,
  );
  const start = starts[Math.floor(chance * starts.length)] ?? goal;
  return replaceRun(state, { screen: 'try', run: newRun(routeOf(rings, start, goal)) });
}

/** A level that was left unfinished goes on from where it was. */
export function playLevel(state: State, rings: number): State {
  const fresh: KeptRun = {
    screen: 'try',
    run: newRun(fullRoute(rings, directionOf(selectRun(state)))),
  };
  const last = state.runs.find((kept) => isSamePuzzle(kept, fresh));
  return replaceRun(state, last && holdsWork(last) ? last : fresh);
}

export function selectNextLevel(state: State): number | null {
  const { rings } = selectRun(state).route;
  return rings < TOY_RINGS ? rings + 1 : null;
}

export function contestOf(state: State, rings = selectRun(state).route.rings): Contest {
  return { rings, direction: directionOf(selectRun(state)), counting: selectCounting(state) };
}

export function selectBest(state: State): Best | undefined {
  return isFull(selectRun(state)) ? bestIn(state.bests, contestOf(state)) : undefined;
}

/** Only a whole game, won with no hint, can be a best. */
export function recordWin(state: State): State {
  const run = selectRun(state);
  if (state.screen.is !== 'try' || !isFinished(run) || !isFull(run) || run.helped) return state;
  const result = { ...contestOf(state), moves: selectMade(state), seconds: run.seconds };
  const bests = withResult(state.bests, result);
  return bests === state.bests ? state : { ...state, bests, feedback: { kind: 'newBest' } };
}

export function clearBests(state: State): State {
  return { ...state, bests: [] };
}

/** Whether the marks on movable rings, and the fewest moves left, may be shown. */
export function selectAided(state: State): boolean {
  if (state.screen.is !== 'try') return true;
  return state.settings.aids || selectRun(state).route.rings <= LAST_AIDED_LEVEL;
}

/** The stopwatch runs from a game's first move to its finish. */
export function selectTiming(state: State): boolean {
  const run = selectRun(state);
  return state.screen.is === 'try' && run.byHand.length > 0 && !isFinished(run);
}

export function countSecond(state: State): State {
  const run = selectRun(state);
  return continueRun(state, { ...run, seconds: run.seconds + 1 });
}
