import { runOfDraft } from '../run/draft';
import { restarted } from '../run/run';
import { stepCanSay, writeLink } from '../saved/link';
import { selectDraft, selectMode, selectOwnCounting, selectOwnScreen } from './selectors';
import type { State } from './state';

/** The link that Share gives. A game's is a challenge, with no moves. None names a language. */
export function shareQuery(state: State): string {
  const screen = selectMode(state);
  const counting = selectOwnCounting(state);
  const run = state.open[screen] ?? state.open.watch;
  if (selectOwnScreen(state).is === 'match') {
    return writeLink({ screen, run: runOfDraft(selectDraft(state)) }, counting);
  }
  if (screen === 'watch') return writeLink({ screen, run }, counting, state.tab ?? 'moves');
  return writeLink({ screen, run: screen === 'try' ? restarted(run) : run }, counting);
}

function ownQuery(state: State): string {
  const { is } = selectOwnScreen(state);
  if (is === 'match') return '?mode=guide';
  const [run, counting] = [state.open.guide, selectOwnCounting(state)];
  // A guide is found again by its start, so its address never gives another.
  if (is !== 'guide' || !run || stepCanSay(run, counting)) return shareQuery(state);
  return writeLink({ screen: is, run: restarted(run) }, counting);
}

/** The address that opens this very screen and run again. */
export function addressQuery(state: State): string {
  return ownQuery(state) + (state.linkLanguage ? `&lang=${state.linkLanguage}` : '');
}
