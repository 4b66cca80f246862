import type { Counting } from '../core/counting';
import type { Move } from '../core/move';
import { TOY_RINGS } from '../core/position';
import type { Refusal } from '../core/rule';
import type { PositionError } from '../core/typedPosition';
import type { Mode } from '../run/kept';
import { fullRoute } from '../run/route';
import { newRun, type Run } from '../run/run';
import type { Language } from '../saved/language';
import type { LinkError, Tab } from '../saved/link';
import { NOTHING_SAVED, type Saved } from '../saved/saved';

export type OwnScreen =
  | { readonly is: Mode }
  /** `from` is where Cancel leads. */
  | { readonly is: 'match'; readonly from: Mode };

export type Screen =
  | OwnScreen
  | { readonly is: 'lesson'; readonly page: number; readonly run: Run; readonly from: OwnScreen };

export interface Motion {
  /** What the toy does, which for a step back is the reverse of the list's move. */
  readonly move: Move;
  readonly kind: 'forward' | 'back';
}

/** At the chosen speed, or at one that shows the whole solve in half a minute. */
export type Tempo = 'chosen' | 'hurried';

/** A stretch of a move's progress, which runs from 0 to 1. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
}

export type Playback =
  | { readonly is: 'resting' }
  /** With a tempo, play goes on after this move. */
  | { readonly is: 'moving'; readonly motion: Motion; readonly tempo: Tempo | null }
  | { readonly is: 'held'; readonly motion: Motion }
  /** Playing with no motion between the resting positions. */
  | { readonly is: 'ticking'; readonly tempo: Tempo }
  /** The list stays as it was when the scrubber was taken hold of. */
  | { readonly is: 'scrubbing'; readonly heldRun: Run }
  /** Show me how and a dragged ring show a move that has not been made. */
  | {
      readonly is: 'showing';
      readonly move: Move;
      readonly stretch: Stretch;
      readonly running: boolean;
      /** Hands-free was on, and goes on afterwards. */
      readonly interrupts: boolean;
    }
  | { readonly is: 'dragging'; readonly move: Move }
  | { readonly is: 'speaking'; readonly running: boolean };

/** The answer to the last action. The next action clears it. */
export type Feedback =
  | { readonly kind: 'refusal'; readonly refusal: Refusal; readonly closeUp: boolean }
  | { readonly kind: 'typo'; readonly error: PositionError }
  | { readonly kind: 'hint' | 'wrongWay' | 'newBest' | 'unpaired' | 'checkToy' };

export type StorageProblem = 'corrupt' | 'newer' | 'full' | 'denied';

/** A message that stays until it is dismissed. */
export type Notice =
  | { readonly kind: 'link'; readonly error: LinkError }
  | { readonly kind: 'storage'; readonly problem: StorageProblem }
  | { readonly kind: 'runLimit' | 'languageMissing' };

export interface State extends Saved {
  readonly screen: Screen;
  /** This tab's run on each screen. It joins the saved `runs` once it is chosen or moved. */
  readonly open: { readonly watch: Run; readonly try: Run | null; readonly guide: Run | null };
  readonly playback: Playback;
  readonly feedback: Feedback | null;
  readonly notices: readonly Notice[];
  /** Null until one is chosen; a phone then shows none. */
  readonly tab: Tab | null;
  /** Watch holds back the next move, for a class to guess. */
  readonly predicting: boolean;
  /** Counts the requests for a set view, since the same one may be asked for after a turn. */
  readonly viewRequests: number;
  readonly turnedByHand: boolean;
  /** What a link asks for outranks the saved choice, but does not replace it. */
  readonly linkCounting: { readonly screen: Mode; readonly counting: Counting } | null;
  readonly linkLanguage: Language | null;
  readonly browserLanguage: Language;
  readonly reducedMotion: boolean;
}

export const RESTING: Playback = { is: 'resting' };

export const INITIAL_STATE: State = {
  ...NOTHING_SAVED,
  screen: { is: 'watch' },
  open: { watch: newRun(fullRoute(TOY_RINGS, 'off')), try: null, guide: null },
  playback: RESTING,
  feedback: null,
  notices: [],
  tab: null,
  predicting: false,
  viewRequests: 0,
  turnedByHand: false,
  linkCounting: null,
  linkLanguage: null,
  browserLanguage: 'en',
  reducedMotion: false,
};
