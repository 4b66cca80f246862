// The store's one table of the screens. What each shows is in the table of ui/page/screens.ts.

import type { Link, Query } from '../saved/link';
import { GAME, type GameScreen } from './game/screen';
import { GUIDE, type GuideScreen } from './guide/screen';
import { LEARN, type LearnScreen } from './learn/screen';
import { MATCH, type MatchScreen } from './match/screen';
import type { State } from './state';
import type { Transition } from './store';
import { WATCH, type WatchScreen } from './watch/screen';

/** Each has a `name`, the `run` that its toy shows, and whatever else is its own. */
export type Screen = WatchScreen | GameScreen | GuideScreen | MatchScreen | LearnScreen;
export type ScreenName = Screen['name'];

/** What a screen answers for itself. */
export interface ScreenRules {
  /** Enters it where it was left, or where a link says. */
  readonly open: Transition<[link?: Partial<Link>]>;
  /** When it was last worked on, in any tab. The bare address opens the latest. */
  readonly touched?: (state: State) => number;
  readonly address: (state: State) => Query;
  /** What Share gives, where that is not the address. */
  readonly shared?: (state: State) => Query;
  /** Answers a press on Share itself, where there is nothing to share. */
  readonly refuseShare?: (state: State) => State | null;
  readonly pressRing?: Transition<[ring: number]>;
  /** Takes any press on the picture, in place of `pressRing`. */
  readonly pressPicture?: Transition;
  /** Stops whatever goes on by itself, because the screen is covered. */
  readonly pause?: Transition;
  readonly leave?: Transition;
  readonly escape?: Transition;
  /** With this, Back closes the screen, and calls it first. */
  readonly close?: Transition;
  /** Its run follows another tab's moves. Otherwise it stays where it is, as a run of its own. */
  readonly followsOtherTabs?: true;
  /** Its person may think, or hold a real toy, for long without touching the page. */
  readonly keepsAwake?: (state: State) => boolean;
}

export const SCREENS: Readonly<Record<ScreenName, ScreenRules>> = {
  watch: WATCH,
  game: GAME,
  guide: GUIDE,
  match: MATCH,
  learn: LEARN,
};

export function selectRules({ screen }: State): ScreenRules {
  return SCREENS[screen.name];
}
