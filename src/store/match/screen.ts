import type { Draft } from '../../run/draft';
import type { Run } from '../../run/run';
import { queryOf } from '../../saved/link';
import type { ScreenRules } from '../screens';
import { cancelMatch, openMatch, refuseText, selectDraftRun, tapDraft } from './matching';

export interface MatchScreen {
  readonly name: 'match';
  readonly draft: Draft;
  /** The draft as a run, for the toy to show. */
  readonly run: Run;
  /** I'm lost: the draft corrects this tab's guide, and stays in the tab until it is applied. */
  readonly corrects: boolean;
}

export const MATCH: ScreenRules = {
  open: openMatch,
  address: () => ({ mode: 'guide' }),
  shared(state) {
    const run = selectDraftRun(state);
    return { ...queryOf('guide', run), stride: run.stride > 1 && run.stride };
  },
  refuseShare: refuseText,
  pressRing: tapDraft,
  close: cancelMatch,
};
