import type { Move } from '../core/move';
import { DEFAULT_RINGS, type Position } from '../core/position';
import type { Refusal } from '../core/rule';
import type { Call } from '../core/solver';
import type { PositionError } from '../core/typedPosition';
import type { Draft } from '../run/draft';
import { fullRun, type Run, type RunScreen } from '../run/run';
import type { Language } from '../saved/language';
import type { LinkError, Tab } from '../saved/link';
import { Lesson } from '../saved/achievements';
import { NOTHING_SAVED, type Saved } from '../saved/records';
import { Settings } from '../saved/settings';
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

/**
 * Show me how. It keeps its own copy of the step's moves, so that a change of stride cannot disturb
 * it.
 */
export interface ShowHow {
  readonly is: 'showing';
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
  /**
   * The Move slider is being dragged. `heldRun` is the run from before that, so that the slider's
   * range stays still.
   */
  | { readonly is: 'scrubbing'; readonly heldRun: Run }
  | ShowHow
  /** The picture is gliding through a shortcut's or a recipe's moves, which have all been made. */
  | {
      readonly is: 'rushing';
      readonly moves: readonly Move[];
      readonly at: number;
      readonly moveMs: number;
    }
  /** A finger holds a ring, whose move has not been made yet. */
  | { readonly is: 'dragging'; readonly move: Move };

/** What the caption has to say about the last action. The next action clears it. */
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
  | { readonly kind: 'runLimit' | 'languageMissing' };

/** Hands-free waits at a check for an answer, and at the finish has only that to announce. */
export type HandsFree = 'going' | 'paused' | 'voiceFailed' | 'waiting' | 'finished';

/** This tab's run on each screen. */
export interface OpenRuns {
  readonly watch: Run;
  readonly game: Run | null;
  readonly guide: Run | null;
}

/** What Learn has to say of the last press, until the next one. */
export type Verdict =
  | { readonly is: 'hint' }
  | { readonly is: 'wrong'; readonly ring: number }
  /** A recipe has been run. If it jammed, these rings were in its way. */
  | { readonly is: 'ran'; readonly inTheWay: Position };

/** This tab's own place in Learn, which another tab does not move. */
export interface Learn {
  readonly place: Lesson;
  /** Its toy, which is not saved. */
  readonly run: Run;
  readonly verdict: Verdict | null;
}

export interface State extends Saved {
  /** The time of the latest action, in milliseconds. */
  readonly now: number;
  /** A new run's id is made of these two, so that no other tab can make the same one. */
  readonly tabId: string;
  readonly runsBegun: number;

  readonly open: OpenRuns;
  /** The run that Bring it back restores. */
  readonly offer: Run | null;
  /** The rings being matched in this tab, once any has been changed. */
  readonly draft: Draft | null;
  /** Null while it is off. */
  readonly handsFree: HandsFree | null;
  /** Hands-free has just gone on by itself, and until this time a press is meant for the step before. */
  readonly lateUntil: number;

  readonly screen: Screen;
  /** The screen that Back returns to, from matching or Learn. */
  readonly previous: Screen;
  readonly dialog: 'more' | 'settings' | 'help' | null;
  readonly learn: Learn;
  readonly playback: Playback;
  readonly feedback: Feedback | null;
  readonly notices: readonly Notice[];

  /** The open tab of Watch's panel, or null while that is closed. */
  readonly tab: Tab | null;

  /** The person has chosen the toy in Watch since the last game, so the next game is of that toy. */
  readonly watchSetsGame: boolean;

  /**
   * Counts presses on Side, Above and Tip, so that the same one brings the camera back after a turn
   * by hand.
   */
  readonly viewRequests: number;
  readonly turnedByHand: boolean;
  /** Settings that a link asked for. They hold in this tab, and are not saved. */
  readonly asked: Partial<Settings>;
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
  now: 0,
  tabId: '',
  runsBegun: 0,
  offer: null,
  draft: null,
  handsFree: null,
  lateUntil: 0,
  learn: {
    place: { task: '', seed: 1, round: 0, made: 0, touched: 0 },
    run: fullRun(1, 'off'),
    verdict: null,
  },
  playback: RESTING,
  feedback: null,
  notices: [],

  tab: null,

  watchSetsGame: false,

  viewRequests: 0,
  turnedByHand: false,
  asked: {},
  browserLanguage: 'en',
  reducedMotion: false,
};

/** The time for a change to what is saved: later than any saved time, even if the clock was put back. */
export function nextTime({
  now,
  runs,
  settings,
  achievements,
  entered,
  lesson,
  recipes,
}: State): number {
  const times = [runs[0], settings, entered, lesson, recipes].map((record) => record?.touched ?? 0);
  return Math.max(now, Math.max(achievements.clearedAt, ...times) + 1);
}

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
