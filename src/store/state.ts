import type { Counting } from '../core/counting';
import type { Move } from '../core/move';
import { DEFAULT_RINGS } from '../core/position';
import type { Refusal } from '../core/rule';
import type { Call } from '../core/solver';
import type { Stride } from '../core/stride';
import type { PositionError } from '../core/typedPosition';
import type { RunScreen } from '../run/place';
import type { Places } from '../run/places';
import { fullRun, type Run } from '../run/run';
import type { Language } from '../saved/language';
import type { LinkError, Tab } from '../saved/link';
import { NOTHING_SAVED, type Saved } from '../saved/saved';
import { FIRST_COURSE, type Course } from './courseState';
import type { Screen } from './screens';

export interface Motion {
  /** What the toy does, which for a step back is the reverse of the list's move. */
  readonly move: Move;
  readonly kind: 'forward' | 'back' | 'byHand';
}

/** A stretch of a move's progress, which runs from 0 to 1. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
}

/** Show me how. It owns its step, so that it shows the same one whatever becomes of the stride. */
export interface Look {
  readonly is: 'showing';
  /** Null for a step of one move, which is only ever seen close up. */
  readonly call: Call | null;
  readonly moves: readonly Move[];
  readonly at: number;
  /** The move's hand motion, on top of the step's moves. */
  readonly isClose: boolean;
  /** It goes on to the next move by itself. */
  readonly playsAll: boolean;
  readonly stretch: Stretch;
  readonly running: boolean;
}

export type Playback =
  | { readonly is: 'resting' }
  /** While `playing`, play goes on after this move. */
  | { readonly is: 'moving'; readonly motion: Motion; readonly playing: boolean }
  | { readonly is: 'held'; readonly motion: Motion }
  /** Playing with no hand motion: the rings glide, or under reduced motion they cut. */
  | { readonly is: 'ticking' }
  /** The list stays as it was when the scrubber was taken hold of. */
  | { readonly is: 'scrubbing'; readonly heldRun: Run }
  /** Show me how and a dragged ring show a move that has not been made. */
  | Look
  /** The moves of a shortcut, which have all been made. */
  | {
      readonly is: 'rushing';
      readonly moves: readonly Move[];
      readonly at: number;
      readonly moveMs: number;
    }
  | { readonly is: 'dragging'; readonly move: Move };

/** The answer to the last action. The next action clears it. */
export type Feedback =
  | { readonly kind: 'refusal'; readonly refusal: Refusal; readonly closeUp: boolean }
  | { readonly kind: 'typo'; readonly error: PositionError }
  /** `earned` is the size of a shortcut that this win has earned. */
  | { readonly kind: 'won'; readonly isBest: boolean; readonly earned: number | null }
  | { readonly kind: 'hint' | 'wrongWay' | 'unpaired' | 'checkToy' };

export type StorageProblem = 'corrupt' | 'newer' | 'full' | 'denied';

/** A message that stays until it is dismissed, or for a key until the next action. */
export type Notice =
  | { readonly kind: 'link'; readonly error: LinkError }
  | { readonly kind: 'storage'; readonly problem: StorageProblem }
  | { readonly kind: 'strayKey'; readonly key: string; readonly screens: readonly RunScreen[] }
  | { readonly kind: 'runLimit' | 'languageMissing' | 'voiceFailed' };

/** What a link asks for outranks the saved choice, but does not replace it. */
export interface Asked {
  readonly counting: { readonly screen: RunScreen; readonly counting: Counting } | null;
  readonly stride: Stride | null;
  readonly language: Language | null;
}

export interface State extends Saved, Places {
  readonly screen: Screen;
  /** Where Back leads from a screen that it closes. */
  readonly previous: Screen;
  readonly dialog: 'more' | 'settings' | 'help' | null;
  readonly course: Course;
  readonly playback: Playback;
  readonly feedback: Feedback | null;
  readonly notices: readonly Notice[];

  /** The panel is closed until one is chosen. */
  readonly tab: Tab | null;

  /** The person has chosen the toy in Watch since the last game, so the next game is of that toy. */
  readonly watchSetsGame: boolean;

  /** Counts the requests for a set view, since the same one may be asked for after a turn. */
  readonly viewRequests: number;
  readonly turnedByHand: boolean;
  readonly asked: Asked;
  readonly browserLanguage: Language;
  readonly reducedMotion: boolean;
}

export const RESTING: Playback = { is: 'resting' };
export const TICKING: Playback = { is: 'ticking' };

export const INITIAL_STATE: State = {
  ...NOTHING_SAVED,
  screen: 'watch',
  previous: 'watch',
  dialog: null,
  open: { watch: fullRun(DEFAULT_RINGS, 'off'), game: null, guide: null },
  course: FIRST_COURSE,
  playback: RESTING,
  feedback: null,
  notices: [],

  tab: null,

  watchSetsGame: false,

  viewRequests: 0,
  turnedByHand: false,
  asked: { counting: null, stride: null, language: null },
  browserLanguage: 'en',
  reducedMotion: false,
};

export function withdraw(state: State, kind: Notice['kind']): State {
  const notices = state.notices.filter((notice) => notice.kind !== kind);
  return notices.length === state.notices.length ? state : { ...state, notices };
}

export function notify(state: State, notice: Notice): State {
  return { ...state, notices: [notice, ...withdraw(state, notice.kind).notices] };
}

export function dismiss(state: State, notice: Notice): State {
  return { ...state, notices: state.notices.filter((other) => other !== notice) };
}

/** Stops playback and lands the toy, with nothing left to say about the last action. */
export function atRest(state: State): State {
  return { ...withdraw(state, 'strayKey'), playback: RESTING, feedback: null };
}
