import type { Counting } from '../core/counting';
import { isSamePuzzle, latestOn, losesWork, type KeptRun } from '../run/kept';
import type { Run } from '../run/run';
import { preferredLanguage } from '../saved/language';
import { readLink, writeLink, type Link } from '../saved/link';
import type { Saved } from '../saved/saved';
import { withOffer } from './runs';
import { openGame } from './screens';
import { selectMode } from './selectors';
import { INITIAL_STATE, type Notice, type State } from './state';

/** All that the page knows as it opens. */
export interface Visit {
  readonly query: string;
  readonly saved: Saved;
  /** Runs saved by version 1, whose own links name no screen. */
  readonly inherited: readonly KeptRun[];
  readonly browserLanguages: readonly string[];
}

/** The saved run that a link stands for, if there is one, and otherwise the link's own. */
function runOfLink(link: Link, run: Run, { saved, inherited }: Visit): KeptRun {
  const linked = { screen: link.mode ?? 'watch', run };
  if (linked.screen !== 'watch')
    return saved.runs.find((kept) => isSamePuzzle(kept, linked)) ?? linked;
  const counting: Counting = link.counting ?? 'single';
  const candidates = [
    ...(link.mode ? [] : inherited),
    ...saved.runs.filter(({ screen }) => screen === 'watch'),
  ];
  const isOwnLink = (kept: KeptRun): boolean =>
    writeLink({ ...kept, screen: 'watch' }, counting) === writeLink(linked, counting);
  return candidates.find(isOwnLink) ?? linked;
}

function openRun(state: State, opened: KeptRun): State {
  const { screen, run } = opened;
  const shown: State = { ...state, screen: { is: screen }, open: { ...state.open, [screen]: run } };
  const displaced = latestOn(state.runs, screen);
  return displaced && losesWork(displaced, opened) ? withOffer(shown, screen, displaced) : shown;
}

/** An address with no run in it opens the screen that it names, or else the run last moved. */
function openScreen(state: State, { mode, tab }: Link): State {
  if (mode === 'try') return openGame(state);
  // Only Watch has tabs.
  const is = mode ?? (tab ? null : state.runs[0]?.screen) ?? 'watch';
  const { guide } = state.open;
  // Rings that were being corrected say more of the real toy than the guide does.
  if (is === 'guide' && (state.draft || !guide))
    return { ...state, screen: { is: 'match', from: guide ? 'guide' : 'watch' } };
  return { ...state, screen: { is } };
}

export function openingState(visit: Visit): State {
  const { runs, offers, draft, settings, bests } = visit.saved;
  const link = readLink(visit.query);
  const restored: State = {
    ...INITIAL_STATE,
    ...{ runs, offers, draft, settings, bests },
    open: {
      watch: latestOn(runs, 'watch')?.run ?? INITIAL_STATE.open.watch,
      try: latestOn(runs, 'try')?.run ?? null,
      guide: latestOn(runs, 'guide')?.run ?? null,
    },
    tab: link.tab,
    linkLanguage: link.language,
    browserLanguage: preferredLanguage(visit.browserLanguages),
    notices: link.errors.map((error): Notice => ({ kind: 'link', error })),
  };
  const opened = link.run
    ? openRun(restored, runOfLink(link, link.run, visit))
    : openScreen(restored, link);
  const { counting } = link;
  return { ...opened, linkCounting: counting && { screen: selectMode(opened), counting } };
}
