import { runOfDraft } from '../run/draft';
import { countMade } from '../run/list';
import { isFinished, isHelped, restarted, type Run } from '../run/run';
import { queryOf, writeQuery, type Query } from '../saved/link';
import { selectStride } from './guide';
import {
  selectDraft,
  selectMatching,
  selectOwnCounting,
  selectRun,
  selectRunScreen,
} from './selectors';
import type { State } from './state';

/** A game's link gives its start, and so shows no answer. */
function screenQuery(state: State, run: Run): Query {
  if (state.screen === 'learn')
    return { mode: 'learn', chapter: state.course.inRecipe && 'recipe' };
  const screen = selectRunScreen(state);
  const query = queryOf(
    { screen, run: screen === 'game' ? restarted(run) : run },
    selectOwnCounting(state),
  );
  return screen === 'watch' ? { ...query, tab: state.tab } : query;
}

/** The link that Share gives. A won game's is a challenge, with its score. None names a language. */
export function shareQuery(state: State): string {
  const run = selectMatching(state) ? runOfDraft(selectDraft(state)) : selectRun(state);
  const won = state.screen === 'game' && isFinished(run);
  return writeQuery({
    ...screenQuery(state, run),
    stride: state.screen === 'guide' && selectStride(state) > 1 && selectStride(state),
    moves: won && countMade(run, selectOwnCounting(state)),
    // A time with shortcuts or hints is none to race against.
    seconds: won && !isHelped(run) && run.seconds,
  });
}

/** The address that opens this very run again. While matching, that is this tab's guide. */
export function addressQuery(state: State): string {
  const hasRun = !selectMatching(state) || state.open.guide;
  return writeQuery({
    ...(hasRun ? screenQuery(state, selectRun(state)) : { mode: 'guide' }),
    stride: selectRunScreen(state) === 'guide' && state.asked.stride,
    lang: state.asked.language,
  });
}
