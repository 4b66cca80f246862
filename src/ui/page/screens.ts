// The page's one table of the screens. What each does is in the table of store/screens.ts.

import type { ComponentType } from 'react';
import type { ScreenName } from '../../store/screens';
import type { State } from '../../store/state';
import type { Transition } from '../../store/store';
import { PAGE_ACTIONS, type Action } from '../keys/actions';
import { onDemand, type OnDemand } from '../parts/onDemand';
import type { ToyView } from '../table/toyView';
import * as watch from '../watch/WatchScreen';

/** What a screen's file exports. */
export interface ScreenView {
  /** Fills the places of the stage. */
  readonly default: ComponentType;
  /** Where its toy differs from the plain one. */
  readonly toyOf: (state: State) => Partial<ToyView>;
  /** Its keys, in the order that Help lists them. The first that fits is taken. */
  readonly actions: Record<string, Action>;
  /** Done, next in Show me how, for a screen that has it. */
  readonly confirmShown?: Transition;
}

interface Row {
  readonly view: OnDemand<Pick<ScreenView, 'confirmShown'>, ScreenView>;
  /** The button of the header's switch that is lit for it. */
  readonly button: Exclude<ScreenName, 'guide'>;
}

export const VIEWS: Readonly<Record<ScreenName, Row>> = {
  watch: { button: 'watch', view: onDemand(async () => watch, watch) },
  game: { button: 'game', view: onDemand(() => import('../game/GameScreen')) },
  match: { button: 'match', view: onDemand(() => import('../match/MatchScreen')) },
  guide: { button: 'match', view: onDemand(() => import('../guide/GuideScreen')) },
  learn: { button: 'learn', view: onDemand(() => import('../learn/LearnScreen')) },
};

/** It takes its screen's places for as long as it lasts. */
export const SHOW_ME_HOW: Row['view'] = onDemand(() => import('../show/ShowScreen'));

export function selectView({ screen, showing }: State): Row['view'] {
  return showing ? SHOW_ME_HOW : VIEWS[screen.name].view;
}

export function actionsOf(view: Row['view']): Action[] {
  return Object.values(view.codeNow()?.actions ?? {});
}

/** Those that apply just now. A screen's keys still work under Show me how. */
export function selectActions(state: State): Action[] {
  const views = new Set([selectView(state), VIEWS[state.screen.name].view]);
  const actions = [...[...views].flatMap(actionsOf), ...PAGE_ACTIONS];
  return actions.filter(({ when }) => when?.(state) ?? true);
}
