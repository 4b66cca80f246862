import type { Move } from '../core/move';
import { DEFAULT_RINGS } from '../core/position';
import type { Refusal } from '../core/rule';
import type { Call } from '../core/solver';
import type { PositionError } from '../core/typedPosition';
import { fullRun, type Run } from '../run/run';
import type { Language } from '../saved/language';
import type { LinkError } from '../saved/link';
import { NOTHING_SAVED, type Saved } from '../saved/records';
import type { Settings } from '../saved/settings';
import type { Screen } from './screens';

export interface Motion {
  /** The move as it is drawn. For a step back, that is the list's move in reverse. */
  readonly move: Move;
  readonly kind: 'forward' | 'back' | 'byHand';
}

/** A stretch of a move's progress, which runs from 0 to 1. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
}

/** Show me how, which lies over its screen and changes no run. */
export interface ShowHow {
  /** The call that the step is, or null for a step of one move, which is always shown close up. */
  readonly call: Call | null;
  readonly moves: readonly Move[];
  readonly at: number;
  /** Whether it shows one move's hand motion close up, rather than the whole toy. */
  readonly isClose: boolean;
  /** Whether it goes on to the next move by itself. */
  readonly playsAll: boolean;
  readonly stretch: Stretch;
  readonly running: boolean;
}

/** What the toy is doing. `browser/clock.ts` watches this, and drives whatever moves. */
export type Playback =
  | { readonly is: 'resting' }
  /** A hand motion is under way. If `playing`, Play makes the next move when it ends. */
  | { readonly is: 'moving'; readonly motion: Motion; readonly playing: boolean }
  /** Paused in the middle of a hand motion. */
  | { readonly is: 'held'; readonly motion: Motion }
  /** Playing with no hand motion: the rings glide, or under reduced motion they cut. */
  | { readonly is: 'ticking' }
  /** The Move slider is being dragged. Its range is that of `heldRun`, and so stays still. */
  | { readonly is: 'scrubbing'; readonly heldRun: Run }
  /** The picture is catching up with a shortcut's or a recipe's moves, which have all been made. */
  | {
      readonly is: 'gliding';
      readonly moves: readonly Move[];
      readonly at: number;
      readonly moveMs: number;
    }
  /** A finger holds a ring, whose move has not been made yet. */
  | { readonly is: 'dragging'; readonly move: Move };

/** What the caption has to say about the last action. The next action clears it. */
export type Feedback =
  | { readonly kind: 'refusal'; readonly refusal: Refusal; readonly looksClosely?: boolean }
  | { readonly kind: 'typo'; readonly error: PositionError }
  /** `earned` is the size of a shortcut that this win has earned. */
  | { readonly kind: 'won'; readonly isBest: boolean; readonly earned: number | null }
  | { readonly kind: 'hint' | 'wrongWay' | 'unpaired' | 'checkToy' };

export type StorageProblem = 'corrupt' | 'newer' | 'full' | 'denied';

/** A message that stays until it is dismissed, or for a key until the next action. */
export type Notice =
  | { readonly kind: 'link'; readonly error: LinkError }
  | { readonly kind: 'storage'; readonly problem: StorageProblem }
  | { readonly kind: 'strayKey'; readonly key: string }
  | { readonly kind: 'runLimit' | 'languageMissing' };

/** What belongs to one tab, and outlasts a reload of it. */
export interface TabState {
  readonly screen: Screen;
  /** The screens that the tab has left, as it left them, latest first. */
  readonly behind: readonly Screen[];
  /** The run that Bring it back restores. */
  readonly offer: Run | null;
  /** Settings that a link asked for. */
  readonly asked: Partial<Settings>;
  /** A toy has been chosen in Watch since the last game, so the next game is of that toy. */
  readonly toyChosen: boolean;
  readonly feedback: Feedback | null;
  readonly notices: readonly Notice[];
}

export interface State extends Saved, TabState {
  /** The time of the latest action, in milliseconds. */
  readonly now: number;
  /** A new run's id is made of these two, so that no other tab can make the same one. */
  readonly loadId: string;
  readonly runsBegun: number;

  readonly playback: Playback;
  readonly showing: ShowHow | null;
  readonly dialog: 'more' | 'settings' | 'help' | null;
  /** Counts presses on Side, Above and Tip, so that the same one undoes a turn by hand. */
  readonly viewRequests: number;
  readonly turnedByHand: boolean;
  readonly browserLanguage: Language;
  readonly reducedMotion: boolean;
}

export const RESTING: Playback = { is: 'resting' };
export const TICKING: Playback = { is: 'ticking' };

export const INITIAL_STATE: State = {
  ...NOTHING_SAVED,
  screen: { name: 'watch', run: fullRun(DEFAULT_RINGS, 'off') },
  behind: [],
  offer: null,
  asked: {},
  toyChosen: false,
  feedback: null,
  notices: [],
  now: 0,
  loadId: '',
  runsBegun: 0,
  playback: RESTING,
  showing: null,
  dialog: null,
  viewRequests: 0,
  turnedByHand: false,
  browserLanguage: 'en',
  reducedMotion: false,
};

/** The time for a change to what is saved: later than any saved time, even if the clock was put back. */
export function nextTime(state: State): number {
  const records = [state.runs[0], state.settings, state.entered, state.lesson, state.recipes];
  const times = records.map((record) => record?.touched ?? 0);
  return Math.max(state.now, Math.max(state.achievements.clearedAt, ...times) + 1);
}

export function withdraw(state: State, kind: Notice['kind']): State {
  const notices = state.notices.filter((notice) => notice.kind !== kind);
  return notices.length === state.notices.length ? state : { ...state, notices };
}

export function notify(state: State, notice: Notice): State {
  return { ...state, notices: [notice, ...withdraw(state, notice.kind).notices] };
}

/** Stops playback and lands the toy, with nothing left to say about the last action. */
export function atRest(state: State): State {
  return { ...withdraw(state, 'strayKey'), playback: RESTING, showing: null, feedback: null };
}
