import { begunLike } from '../../run/keeping';
import { countMade } from '../../run/list';
import { isFinished, isHelped, restarted, type Run } from '../../run/run';
import { queryOf, type Query } from '../../saved/link';
import { moveRing } from '../moves';
import { lastTouchedOn, runOn, showRun, visitRun } from '../runs';
import type { ScreenRules } from '../screens';
import { selectFinished, selectRun } from '../selectors';
import type { State } from '../state';
import { openGame } from './game';
import { recordWin } from './results';

export interface GameScreen {
  readonly name: 'game';
  readonly run: Run;
}

/** A game's link gives its start, and so shows no answer. */
function address(state: State): Query {
  return queryOf('game', restarted(selectRun(state)));
}

export const GAME: ScreenRules = {
  open(state, link) {
    // With nothing else to go by, a link means the toy that Watch would show.
    if (!link?.run) return openGame(state, link ? !runOn(state, 'game') : state.toyChosen);
    const own = begunLike(state.runs, 'game', link.run);
    return own ? showRun(state, own) : visitRun(state, 'game', link.run);
  },
  touched: (state) => lastTouchedOn(state, 'game'),
  address,
  /** A won game's link is a challenge. */
  shared(state) {
    const run = selectRun(state);
    const score = { moves: countMade(run), seconds: run.seconds, helped: isHelped(run) && 'yes' };
    return { ...address(state), ...(isFinished(run) && score) };
  },
  pressRing: (state, ring) => (selectFinished(state) ? state : recordWin(moveRing(state, ring))),
  followsOtherTabs: true,
  keepsAwake: (state) => !selectFinished(state),
};
