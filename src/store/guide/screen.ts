import type { Stride } from '../../core/stride';
import { enteredAt } from '../../run/draft';
import { begunLike, sharesGoal } from '../../run/keeping';
import { positionOf, type Run } from '../../run/run';
import { strideOf } from '../../run/steps';
import { queryOf } from '../../saved/link';
import { openMatch } from '../match/matching';
import { lastTouchedOn, runOn, showRun, visitRun, withNewId } from '../runs';
import type { ScreenRules } from '../screens';
import { selectDefaults, selectFinished, selectRun } from '../selectors';
import type { State } from '../state';
import {
  leaveGuide,
  pauseHandsFree,
  setHandsFree,
  toggleHandsFree,
  type HandsFree,
} from './handsFree';

export interface GuideScreen {
  readonly name: 'guide';
  readonly run: Run;
  /** The cursor before and after each Done, next in this tab, for Back to undo. */
  readonly confirmed?: readonly (readonly [from: number, to: number])[];
  readonly handsFree?: HandsFree;
}

/** Someone who comes back by the link that began their guide wants that guide, and not its start. */
function openLinked(state: State, linked: Run, hasStep?: boolean): State {
  const standsThere = (run: Run): boolean =>
    sharesGoal(run, linked) &&
    run.counting === linked.counting &&
    positionOf(run) === positionOf(linked);
  const latest = runOn(state, 'guide');
  const own = !hasStep && begunLike(state.runs, 'guide', linked);
  if (!own) {
    return latest && standsThere(latest)
      ? showRun(state, latest)
      : visitRun(state, 'guide', linked);
  }
  const [resumed, start] = withNewId(showRun(state, own), 'guide', linked);
  return standsThere(own) ? resumed : { ...resumed, offer: start };
}

/** A link's stride holds in its tab, and leaves the run's own alone. */
export function selectStride(state: State): Stride {
  return strideOf(selectRun(state), state.asked.stride);
}

export const GUIDE: ScreenRules = {
  open(state, { run, hasStep } = {}) {
    if (run) return openLinked(state, { ...run, stride: selectDefaults(state).stride }, hasStep);
    const guide = runOn(state, 'guide');
    if (!guide) return openMatch(state);
    const guiding = showRun(state, guide);
    return enteredAt(state.entered) > guide.touched ? openMatch(guiding) : guiding;
  },
  touched: (state) => Math.max(lastTouchedOn(state, 'guide'), enteredAt(state.entered)),
  address(state) {
    const stride = selectStride(state);
    return { ...queryOf('guide', selectRun(state)), stride: stride > 1 && stride };
  },
  // It follows a real toy, so a stray touch moves nothing.
  pressPicture: toggleHandsFree,
  pause: pauseHandsFree,
  leave: leaveGuide,
  escape: (state) => setHandsFree(state, null),
  followsOtherTabs: true,
  keepsAwake: (state) => !selectFinished(state),
};
