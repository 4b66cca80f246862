import type { Move } from '../core/move';
import { TOY_RINGS, type Direction, type Position } from '../core/position';
import type { Refusal } from '../core/rule';
import type { PositionError } from '../core/typedPosition';
import type { Best } from './bests';
import type { Language } from './language';
import type { LinkError, Tab } from './link';
import { fullRoute } from './route';
import { newRun, type Run } from './run';
import { DEFAULT_SETTINGS, type Settings } from './settings';

/** Who makes the moves: the page, a person on a real toy, or a person on the screen. */
export const MODES = ['watch', 'follow', 'try'] as const;
export type Mode = (typeof MODES)[number];

/** A run, and the way that it was being used. */
export interface Sitting {
  readonly run: Run;
  readonly mode: Mode;
}

/** The last move that the toy showed. A jump has none. */
export interface Motion {
  /** What the toy does, which for a step back is the reverse of the list's move. */
  readonly move: Move;
  /** A preview shows the next move without making it. */
  readonly kind: 'forward' | 'back' | 'preview';
  /** Shown slowly by Show me how, and then held rather than landed. */
  readonly demonstrated: boolean;
}

/** The answer to the last action. The next action clears it. */
export type Feedback =
  | { readonly kind: 'refusal'; readonly refusal: Refusal }
  | { readonly kind: 'typo'; readonly error: PositionError }
  | { readonly kind: 'hint' | 'wrongWay' | 'newBest' | 'unpaired' };

export type StorageProblem = 'corrupt' | 'newer' | 'full' | 'denied';

/** A message that stays until it is dismissed. */
export type Notice =
  | { readonly kind: 'link'; readonly error: LinkError }
  | { readonly kind: 'storage'; readonly problem: StorageProblem }
  | { readonly kind: 'runLimit' | 'languageMissing' };

/** Match my toy in progress. It touches the run only when it is applied. */
export interface Draft {
  readonly rings: number;
  readonly direction: Direction;
  /** Holds all nine rings, so that the ring slider can pass over some and bring them back. */
  readonly tapped: Position;
  readonly text: string;
  /** Mirror is offered while matching, and Cancel takes that back too. */
  readonly wasMirrored: boolean;
}

export interface Lesson {
  readonly page: number;
  /** What the lesson put aside, and gives back at its end. */
  readonly aside: Sitting & { readonly discarded: Sitting | null };
}

export interface State extends Sitting {
  readonly playing: boolean;
  readonly motion: Motion | null;
  readonly phase: 'moving' | 'held' | 'rest';
  readonly feedback: Feedback | null;
  readonly notices: readonly Notice[];
  /** The run as it was when the scrubber was taken hold of. */
  readonly scrubbed: Run | null;
  /** What one press can bring back. */
  readonly discarded: Sitting | null;
  readonly draft: Draft | null;
  readonly lesson: Lesson | null;
  readonly settings: Settings;
  readonly bests: readonly Best[];
  readonly tab: Tab;
  /** A link's language outranks the saved choice, but does not replace it. */
  readonly linkLanguage: Language | null;
  readonly browserLanguage: Language;
  readonly reducedMotion: boolean;
}

export const INITIAL_STATE: State = {
  run: newRun(fullRoute(TOY_RINGS, 'off')),
  mode: 'watch',
  playing: false,
  motion: null,
  phase: 'rest',
  feedback: null,
  notices: [],
  scrubbed: null,
  discarded: null,
  draft: null,
  lesson: null,
  settings: DEFAULT_SETTINGS,
  bests: [],
  tab: 'moves',
  linkLanguage: null,
  browserLanguage: 'en',
  reducedMotion: false,
};
