import type { Run } from '../../run/run';
import { queryOf, type Tab } from '../../saved/link';
import { moveRing } from '../moves';
import { enter, lastTouchedOn, visitRun } from '../runs';
import type { ScreenRules } from '../screens';
import { screenOf, selectRun } from '../selectors';
import { chooseTab, selectTab } from './watch';

export interface WatchScreen {
  readonly name: 'watch';
  readonly run: Run;
  /** The open tab of its panel. */
  readonly tab?: Tab | null;
  /** Whether a step in Why is a line, and not a move. */
  readonly byLine?: boolean;
  /** Which of the lines before the next move has just run. It holds only until `after` changes. */
  readonly line?: { readonly at: number; readonly after: Run };
}

export const WATCH: ScreenRules = {
  open(state, { run, tab } = {}) {
    const opened = run
      ? { ...visitRun(state, 'watch', run), toyChosen: true }
      : enter(state, screenOf(state, 'watch'));
    return tab ? chooseTab(opened, tab) : opened;
  },
  touched: (state) => lastTouchedOn(state, 'watch'),
  address: (state) => ({ ...queryOf('watch', selectRun(state)), tab: selectTab(state) }),
  pressRing: moveRing,
  escape: (state) => chooseTab(state, null),
};
