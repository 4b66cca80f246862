// What a tab opens: what its history entry holds, or else what its address says.

import * as v from 'valibot';
import { shallow } from 'zustand/shallow';
import { isSamePuzzle, latestOn } from '../run/keeping';
import { RUN_SCREENS, hasEnteredStart, isFinished, type Run, type RunScreen } from '../run/run';
import { preferredLanguage } from '../saved/language';
import { queryOf, readLink, type Link } from '../saved/link';
import { DraftForm, type Saved } from '../saved/records';
import { openGame, openLearn, openMatch } from './navigation';
import { hold, identify, offerRun, reopenRun, replaceWith, showRun } from './runs';
import { SCREEN_NAMES } from './screens';
import {
  selectDefaults,
  selectDraft,
  selectMatching,
  selectRun,
  selectRunScreen,
} from './selectors';
import { INITIAL_STATE, type Notice, type State } from './state';

/** All that the page knows as it opens. */
export interface Visit {
  readonly query: string;
  /** What `entryOf` left in this tab's history, if the tab has shown the page before. */
  readonly entry?: unknown;
  readonly saved: Saved;
  readonly now: number;
  readonly tabId: string;
  readonly browserLanguages: readonly string[];
}

const Entry = v.object({
  screen: v.picklist(SCREEN_NAMES),
  previous: v.picklist(SCREEN_NAMES),
  held: v.array(v.string()),
  /** When the run on show was last touched, to tell whether what is saved has kept up with it. */
  touched: v.number(),
  offer: v.nullable(v.string()),
  draft: v.nullable(DraftForm),
});
type Entry = v.InferOutput<typeof Entry>;

/** What an address cannot say of a tab. */
export function entryOf(state: State): Entry {
  const { screen, previous, open, offer } = state;
  const draft = selectMatching(state) ? selectDraft(state) : null;
  const held = RUN_SCREENS.flatMap((on) => open[on]?.id ?? []);
  return {
    screen,
    previous,
    held,
    touched: selectRun(state).touched,
    offer: offer?.id ?? null,
    draft,
  };
}

/** An address with no run in it opens the screen that it names, or else what was touched last. */
function openScreen(state: State, { screen, tab, chapter }: Link): State {
  const {
    runs: [last],
    entered,
    lesson,
    open: { guide },
  } = state;
  const runTime = last?.touched ?? 0;
  const enteredTime = entered?.touched ?? 0;
  const wasLearning = (lesson?.touched ?? 0) > Math.max(runTime, enteredTime);
  const lastScreen = enteredTime > runTime ? 'guide' : last?.screen;
  if (screen === 'learn' || (!screen && !tab && (chapter || wasLearning))) {
    return openLearn({ ...state, screen: last?.screen ?? 'watch' }, chapter !== null);
  }
  const wanted = screen ?? (tab ? 'watch' : lastScreen);
  if (wanted === 'game') return openGame({ ...state, watchSetsGame: !state.open.game });
  if (wanted !== 'guide') return state;
  if (!guide) return openMatch(state);
  const guiding = showRun(state, guide);
  if (enteredTime <= guide.touched) return guiding;
  const matching = openMatch(guiding);
  return isFinished(guide) ? matching : { ...matching, screen: 'lost', offer: guide };
}

/** The saved run of a link's puzzle, if the link is no more than a way back to it. */
function runToResume(runs: readonly Run[], screen: RunScreen, linked: Run): Run | undefined {
  const own = runs.filter((run) => run.screen === screen);
  if (screen === 'watch')
    return own.find((run) => shallow(queryOf(screen, run), queryOf(screen, linked)));
  const saved = own.find((run) => isSamePuzzle(run, linked));
  return saved && !linked.rival && !isFinished(saved) && saved.cursor >= linked.cursor
    ? saved
    : undefined;
}

/** `runs` are those that the link may resume. */
function openLink(state: State, link: Link, runs: readonly Run[]): State {
  if (!link.run || link.screen === 'learn') return openScreen(state, link);
  const screen = link.screen ?? 'watch';
  const [counted, linked] = identify(state, screen, {
    ...link.run,
    stride: selectDefaults(state).stride,
  });
  const saved = runToResume(runs, screen, linked);
  if (saved) {
    const resumed = showRun(counted, saved);
    return screen === 'guide' && linked.cursor < saved.cursor ? offerRun(resumed, linked) : resumed;
  }
  // A link's step is nobody's work, so its run is saved at once only if there is more to it.
  const opened = (linked.rival || hasEnteredStart(linked) ? reopenRun : replaceWith)(
    counted,
    linked,
  );
  return { ...opened, watchSetsGame: screen === 'watch' };
}

/** A link's stride and counting also hold for a saved run that it opens. */
function withAskedMeasure(state: State): State {
  const run = state.open[selectRunScreen(state)];
  if (!run || run.rival) return state;
  const { counting = run.counting, stride = run.stride } = state.asked;
  return counting === run.counting && stride === run.stride
    ? state
    : hold(state, { ...run, counting, stride });
}

/** Whether a saved run is the one that the tab left. If not, the address says where the tab was. */
function hasKeptUp({ screen, touched }: Run, entry: Entry): boolean {
  // A game's address gives only its start.
  if (screen === 'game') return true;
  // A guide follows other tabs, and Watch does not.
  return screen === 'guide' ? touched >= entry.touched : touched === entry.touched;
}

function resume(state: State, entry: Entry, link: Link): State {
  const { screen, previous, draft } = entry;
  const held = state.runs.filter(({ id }) => entry.held.includes(id));
  const holding = held.reduce(hold, state);
  const shown = held.find((run) => run.screen === selectRunScreen({ ...state, screen, previous }));
  const opened =
    shown && hasKeptUp(shown, entry) && screen !== 'learn' ? holding : openLink(holding, link, []);
  const offer = opened.runs.find(({ id }) => id === entry.offer) ?? null;
  return { ...opened, screen, previous, draft, offer };
}

export function openingState({ query, entry, saved, now, tabId, browserLanguages }: Visit): State {
  const link = readLink(query);
  const { counting, stride, language } = link;
  const asked = {
    ...(counting && !link.run && { counting }),
    ...(stride && { stride }),
    ...(language && { language }),
  };
  const { watch: first } = INITIAL_STATE.open;
  const watch = latestOn(saved.runs, 'watch') ?? {
    ...first,
    id: tabId,
    counting: saved.settings.counting,
  };
  const game = latestOn(saved.runs, 'game');
  const state: State = {
    ...INITIAL_STATE,
    ...saved,
    now,
    tabId,
    asked,
    open: { watch, game, guide: latestOn(saved.runs, 'guide') },
    tab: link.tab,
    watchSetsGame: !game && !isSamePuzzle(watch, first),
    browserLanguage: preferredLanguage(browserLanguages),
    notices: link.errors.map((error): Notice => ({ kind: 'link', error })),
  };
  return v.is(Entry, entry)
    ? resume(state, entry, link)
    : withAskedMeasure(openLink(state, link, state.runs));
}
