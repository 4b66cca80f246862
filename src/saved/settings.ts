import type { Counting } from '../core/counting';
import type { View } from '../core/views';
import type { Language } from './language';

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

/** Milliseconds a move, slowest first. The last solves nine rings in under five seconds. */
export const PACES = [6000, 4000, 2400, 1200, 700, 400, 250, 100, 40, 14] as const;
export type Pace = (typeof PACES)[number];

/** Any faster and the hand motion is a flicker, so only resting positions are shown. */
export const FASTEST_ANIMATED_PACE: Pace = 250;

/** Milliseconds a move in the spoken guide, slowest first. The last leaves just time to say it. */
export const HAND_PACES = [15_000, 10_000, 7000, 5000, 4000, 3000, 2000] as const;
export type HandPace = (typeof HAND_PACES)[number];

export interface Settings {
  readonly pace: Pace;
  readonly counting: Counting;
  readonly mirrored: boolean;
  readonly theme: Theme;
  /** Null until the person chooses one. */
  readonly language: Language | null;
  readonly characterKeys: boolean;
  readonly logLines: boolean;
  readonly widePanel: boolean;
  readonly view: View;
  readonly closeUp: boolean;
  readonly handPace: HandPace;
  /** Whether a game keeps its aids beyond the first levels. */
  readonly aids: boolean;
  readonly sound: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  pace: 1200,
  counting: 'single',
  mirrored: false,
  theme: 'system',
  language: null,
  characterKeys: true,
  logLines: false,
  widePanel: false,
  view: 'side',
  closeUp: false,
  handPace: 5000,
  aids: false,
  sound: false,
};
