import { runOfDraft } from '../run/draft';
import { countMade } from '../run/list';
import { isFinished, restarted } from '../run/run';
import { writeLink } from '../saved/link';
import { selectDraft, selectMatching, selectOwnCounting, selectRunScreen } from './selectors';
import type { State } from './state';

function withParameters(query: string, more: Record<string, string | number | null>): string {
  return Object.entries(more).reduce(
    (whole, [name, value]) => (value === null ? whole : `${whole}&${name}=${value}`),
    query,
  );
}

/** A game's link gives its start, and so shows no answer. */
function runQuery(state: State): string {
  if (state.screen === 'course') return '?mode=learn';
  const screen = selectRunScreen(state);
  const open = state.open[screen] ?? state.open.watch;
  const run = selectMatching(state) ? runOfDraft(selectDraft(state)) : open;
  const query = writeLink(
    { screen, run: screen === 'game' ? restarted(run) : run },
    selectOwnCounting(state),
  );
  return withParameters(query, {
    tab: screen === 'watch' ? state.tab : null,
  });
}

/** The link that Share gives. A won game's is a challenge, with its score. None names a language. */
export function shareQuery(state: State): string {
  const { game } = state.open;
  const won = state.screen === 'game' && game && isFinished(game) ? game : null;
  const stride = state.linkStride ?? state.settings.stride;
  return withParameters(runQuery(state), {
    stride: state.screen === 'guide' && stride > 1 ? stride : null,
    moves: won && countMade(won, selectOwnCounting(state)),
    // A time with shortcuts or hints is none to race against.
    seconds: won && !won.helped ? won.seconds : null,
  });
}

/** The address that opens this very screen and run again. */
export function addressQuery(state: State): string {
  return withParameters(selectMatching(state) ? '?mode=guide' : runQuery(state), {
    stride: selectRunScreen(state) === 'guide' ? state.linkStride : null,
    lang: state.linkLanguage,
  });
}
