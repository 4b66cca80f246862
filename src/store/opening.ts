import * as v from 'valibot';
import { matches, runOfDraft } from '../run/draft';
import { holdsWork, puzzleOf, type Place } from '../run/place';
import {
  enter,
  lastMark,
  lastTouched,
  latestOn,
  openLinked,
  setDraftAside,
  weighDraft,
} from '../run/places';
import { isFinished } from '../run/run';
import { DraftForm } from '../saved/form';
import { preferredLanguage } from '../saved/language';
import { readLink, type Link } from '../saved/link';
import { savedOf, type Saved } from '../saved/saved';
import { openGame, openLearn } from './navigation';
import { selectMatching, selectRunScreen } from './selectors';
import { INITIAL_STATE, type Notice, type State } from './state';

/** All that the page knows as it opens. */
export interface Visit {
  readonly query: string;
  /** What `entryOf` left in this tab's history, where the page is being reloaded. */
  readonly entry?: unknown;
  readonly saved: Saved;
  /** Runs saved by version 1, whose own links name no screen. */
  readonly inherited: readonly Place[];
  readonly browserLanguages: readonly string[];
}

const Entry = v.object({
  screen: v.picklist(['match', 'lost']),
  previous: v.picklist(['watch', 'game', 'guide', 'learn']),
  draft: v.nullable(DraftForm),
});

/** What an address cannot say: that this tab is matching, and its own rings. */
export function entryOf(state: State): unknown {
  const { screen, previous, draft } = state;
  return selectMatching(state) ? { screen, previous, draft } : null;
}

/** Rings that another tab has entered since are offered. */
function resumeMatching(state: State, entry: unknown): State {
  if (!v.is(Entry, entry)) return state;
  const { screen, previous } = entry;
  const draft = entry.draft && { ...entry.draft, after: null };
  if (draft && state.draft?.text === draft.text && matches(state.draft, runOfDraft(draft))) {
    return { ...state, screen, previous };
  }
  const cleared = { ...setDraftAside(state), screen, previous };
  return draft ? { ...enter(cleared, draft), offers: cleared.offers } : cleared;
}

/** An address with no run in it opens the screen that it names, or else the one last touched. */
function openScreen(state: State, named: Link['screen']): State {
  const wanted = named === 'learn' || !named ? lastTouched(state) : named;
  if (wanted === 'game') return openGame({ ...state, watchSetsGame: !state.open.game });
  if (wanted === 'watch') return state;
  const weighed = weighDraft(state);
  const { guide } = weighed.open;
  if (!guide) return { ...weighed, screen: 'match' };
  if (!weighed.draft) return { ...weighed, screen: 'guide' };
  return { ...weighed, screen: isFinished(guide) ? 'match' : 'lost', previous: 'guide' };
}

function openLink(state: State, link: Link, inherited: readonly Place[]): State {
  const { run, counting } = link;
  // Only Watch has tabs and Predict.
  if (!run || link.screen === 'learn')
    return openScreen(state, link.screen ?? (link.tab || link.predicts ? 'watch' : null));
  const stillFollowed = state.runs.filter(
    (place) => holdsWork(place) && state.progress.inheritedGuides.includes(puzzleOf(place)),
  );
  const [opened, screen] = openLinked(
    state,
    {
      screen: link.screen ?? (link.predicts ? 'watch' : null),
      run,
      counting: counting ?? 'single',
    },
    { runs: inherited, guides: [...inherited, ...stillFollowed].map(puzzleOf) },
  );
  const watchSetsGame = state.watchSetsGame || opened.open.watch === run;
  return { ...opened, screen, watchSetsGame: screen !== 'game' && watchSetsGame };
}

export function openingState({ query, entry, saved, inherited, browserLanguages }: Visit): State {
  const link = readLink(query);
  const { counting, stride, language } = link;
  const latest = (screen: Place['screen']): Place['run'] | null =>
    latestOn(saved.runs, screen)?.run ?? null;
  const { watch: first } = INITIAL_STATE.open;
  const [watch, game] = [latest('watch') ?? first, latest('game')];
  const restored: State = {
    ...INITIAL_STATE,
    ...savedOf(saved),
    open: { watch, game, guide: latest('guide') },
    tab: link.tab,
    watchSetsGame: !game && watch.route.start !== first.route.start,
    browserLanguage: preferredLanguage(browserLanguages),
    notices: link.errors.map((error): Notice => ({ kind: 'link', error })),
  };
  const linked = openLink(restored, link, inherited);
  const asked = {
    counting: counting && { screen: selectRunScreen(linked), counting },
    stride,
    language,
  };
  const opened = resumeMatching({ ...linked, asked }, entry);
  const isBare = !link.screen && !link.run && !link.tab && !link.predicts;
  const wasLearning = link.chapter !== null || saved.progress.lessonAfter === lastMark(saved);
  return link.screen === 'learn' || (isBare && wasLearning)
    ? openLearn(opened, link.chapter !== null)
    : opened;
}
