import type { Position } from '../../core/position';
import type { Run } from '../../run/run';
import type { Lesson } from '../../saved/learning';
import type { ScreenRules } from '../screens';
import { answerWith, openLearn, selectExercise } from './learn';

/** What Learn has to say of the last press, until the next one. */
export type Verdict =
  | { readonly is: 'hint' }
  | { readonly is: 'wrong'; readonly ring: number }
  /** A recipe has been run. If it jammed, these rings were in its way. */
  | { readonly is: 'ran'; readonly inTheWay: Position };

export interface LearnScreen {
  readonly name: 'learn';
  /** This tab's own place, which another tab does not move. */
  readonly place: Lesson;
  readonly run: Run;
  readonly verdict?: Verdict;
}

export const LEARN: ScreenRules = {
  open: (state, link) => openLearn(state, link?.chapter === 'recipe'),
  touched: ({ lesson }) => lesson?.touched ?? 0,
  address: (state) => ({
    mode: 'learn',
    chapter: selectExercise(state).task.chapter === 'recipe' && 'recipe',
  }),
  pressRing: answerWith,
  close: (state) => state,
  keepsAwake: () => true,
};
