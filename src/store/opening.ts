// What a tab opens: its snapshot, or else what its address says.

import { DEFAULT_RINGS } from '../core/position';
import { latestOn } from '../run/keeping';
import { fullRun, isFull } from '../run/run';
import { preferredLanguage } from '../saved/language';
import { readLink, type Link } from '../saved/link';
import type { Saved } from '../saved/records';
import { visitRun } from './runs';
import { takeInNews } from './saving';
import { SCREENS, type ScreenRules } from './screens';
import { selectRun } from './selectors';
import { readSnapshot } from './snapshot';
import { INITIAL_STATE, type Notice, type State } from './state';

/** All that the page knows as it opens. */
export interface Visit {
  readonly query: string;
  /** What this tab wrote, if it has shown the page before. */
  readonly snapshot?: string | null;
  readonly saved: Saved;
  readonly now: number;
  readonly loadId: string;
  readonly browserLanguages: readonly string[];
}

function lastWorkedOn(state: State): ScreenRules {
  const timeOf = ({ touched }: ScreenRules): number => touched?.(state) ?? 0;
  return Object.values(SCREENS).reduce((last, it) => (timeOf(it) > timeOf(last) ? it : last));
}

/** Every tab has Watch, which is what Back returns to in the end. */
function withWatch(state: State): State {
  const run = latestOn(state.runs, 'watch') ?? {
    ...fullRun(DEFAULT_RINGS, 'off', state.settings),
    id: state.loadId,
  };
  const isUsualToy = isFull(run) && run.route.rings === DEFAULT_RINGS;
  const toyChosen = !isUsualToy && !latestOn(state.runs, 'game');
  return { ...state, screen: { name: 'watch', run }, toyChosen };
}

function openLink(state: State, link: Link): State {
  const { counting, stride, language } = link;
  const asked = {
    ...(counting && !link.run && { counting }),
    ...(stride && { stride }),
    ...(language && { language }),
  };
  const notices = link.errors.map((error): Notice => ({ kind: 'link', error }));
  const { open } = link.screen ? SCREENS[link.screen] : lastWorkedOn(state);
  const opened = open({ ...withWatch(state), asked, notices }, link);
  // A link changes no saved run, so another counting makes another run.
  const run = selectRun(opened);
  return counting && counting !== run.counting && run.id && !run.rival
    ? visitRun(opened, run.screen, { ...run, counting })
    : opened;
}

export function openingState(visit: Visit): State {
  const { query, snapshot = null, saved, now, loadId } = visit;
  const browserLanguage = preferredLanguage(visit.browserLanguages);
  const state = { ...INITIAL_STATE, ...saved, now, loadId, browserLanguage };
  const tab = readSnapshot(snapshot);
  return tab ? takeInNews({ ...state, ...tab }, []) : openLink(state, readLink(query));
}
