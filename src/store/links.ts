import { countMade } from '../run/list';
import { isFinished, isHelped, restarted, type Run } from '../run/run';
import { strideOf } from '../run/steps';
import { queryOf, writeQuery, type Query } from '../saved/link';
import { selectDraftRun } from './guide/matching';
import { selectExercise } from './learn/learn';
import { selectMatching, selectRun, selectRunScreen } from './selectors';
import type { State } from './state';

function screenQuery(state: State, run: Run): Query {
  if (state.screen === 'learn') {
    return { mode: 'learn', chapter: selectExercise(state).task.chapter === 'recipe' && 'recipe' };
  }
  const screen = selectRunScreen(state);
  // A game's link gives its start, and so shows no answer.
  if (screen === 'game') return queryOf(screen, restarted(run));
  if (screen === 'watch') return { ...queryOf(screen, run), tab: state.tab };
  return { ...queryOf(screen, run), stride: strideOf(run) > 1 && strideOf(run) };
}

/** A time with hints or shortcuts is none to race against. */
function scoreQuery(run: Run): Query {
  const moves = countMade(run);
  return isHelped(run) ? { moves, helped: 'yes' } : { moves, seconds: run.seconds };
}

/** The link that Share gives. A won game's is a challenge, with its score. None names a language. */
export function shareQuery(state: State): string {
  const run = selectMatching(state) ? selectDraftRun(state) : selectRun(state);
  const isWon = state.screen === 'game' && isFinished(run);
  return writeQuery({ ...screenQuery(state, run), ...(isWon && scoreQuery(run)) });
}

/** The address that follows the run. While matching, that is this tab's guide. */
export function addressQuery(state: State): string {
  const hasRun = !selectMatching(state) || state.open.guide;
  return writeQuery({
    ...(hasRun ? screenQuery(state, selectRun(state)) : { mode: 'guide' }),
    lang: state.asked.language ?? null,
  });
}
