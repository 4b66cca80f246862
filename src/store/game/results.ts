import { wholeSolve } from '../../core/counting';
import { MOST_RINGS } from '../../core/position';
import { countMade } from '../../run/list';
import { bestIn, type Contest, type GameResult } from '../../run/results';
import { directionOf, isFinished, isFull, isHelped, type Run, type Score } from '../../run/run';
import { mergeAchievements } from '../../saved/achievements';
import { selectRun } from '../selectors';
import { nextTime, type State } from '../state';

function contestOf(run: Run, help: Contest['help'], rings = run.route.rings): Contest {
  return { rings, direction: directionOf(run), counting: run.counting, help };
}

/** The best result without help, for the game on show. */
export function selectBest(state: State): GameResult | undefined {
  const run = selectRun(state);
  return isFull(run) ? bestIn(state.achievements.results, contestOf(run, 'none')) : undefined;
}

/** A whole game has a result, and earns the shortcut for its number of rings. */
export function recordWin(state: State): State {
  const run = selectRun(state);
  if (!isFinished(run) || !isFull(run)) return state;
  const { rings } = run.route;
  const help = run.hinted ? 'hints' : isHelped(run) ? 'shortcuts' : 'none';
  const result = {
    ...contestOf(run, help),
    moves: countMade(run),
    seconds: run.seconds,
    wonAt: nextTime(state),
  };
  const achievements = mergeAchievements(state.achievements, { earned: rings, results: [result] });
  const isBest = help === 'none' && achievements.results.includes(result);
  // No toy is large enough to use the shortcut for all nine.
  const isNew = rings > Math.max(state.achievements.earned, 1) && rings < MOST_RINGS;
  return {
    ...state,
    achievements,
    feedback: { kind: 'won', isBest, earned: isNew ? rings : null },
  };
}

export type LevelResult = 'perfect' | 'solved' | 'helped';

/** How a level has been solved at best, in the present game's direction and counting. */
export function resultAt(state: State, rings: number): LevelResult | null {
  const run = selectRun(state);
  const fewestWith = (help: Contest['help']): number =>
    bestIn(state.achievements.results, contestOf(run, help, rings))?.moves ?? Infinity;
  const moves = Math.min(fewestWith('none'), fewestWith('shortcuts'));
  if (moves < Infinity) return moves === wholeSolve(rings, run.counting) ? 'perfect' : 'solved';
  return fewestWith('hints') < Infinity ? 'helped' : null;
}

export function clearResults(state: State): State {
  return {
    ...state,
    achievements: { ...state.achievements, results: [], clearedAt: nextTime(state) },
  };
}

type Outcome = 'won' | 'lost' | 'drawn' | 'noWinner';

/** Fewer moves win, and then less time. If the side that would win had help, nobody does. */
export function outcomeOf(run: Run, rival: Score): Outcome {
  const lead = rival.moves - countMade(run) || (rival.seconds ?? run.seconds) - run.seconds;
  if (lead > 0) return isHelped(run) ? 'noWinner' : 'won';
  if (lead < 0) return rival.helped ? 'noWinner' : 'lost';
  return 'drawn';
}
