import * as v from 'valibot';
import { COUNTINGS } from '../core/counting';
import { STRIDES } from '../core/stride';
import { VIEWS } from '../core/views';
import { LANGUAGES } from './language';

export const THEMES = ['system', 'light', 'dark'] as const;

/** It solves nine rings in about five seconds. */
export const FASTEST_MOVE_MS = 14;
/** Milliseconds a move in Watch, slowest first. */
export const SPEEDS = [6000, 4000, 2400, 1200, 700, 400, 250, 100, 40, FASTEST_MOVE_MS] as const;
export type Speed = (typeof SPEEDS)[number];

/** Any faster and the hand motion is a flicker, so the rings glide instead. */
export const FASTEST_HAND_MOTION_MS: Speed = 250;

/** Milliseconds a move in Hands-free, slowest first. The last is a practised hand's. */
export const HAND_PACES = [15_000, 10_000, 7000, 5000, 4000, 3000, 2000, 1000] as const;

/** A row for each setting: what it may be, and what it is at first. */
export const Settings = v.object({
  speed: v.fallback(v.picklist(SPEEDS), 1200),
  counting: v.fallback(v.picklist(COUNTINGS), 'single'),
  mirrored: v.fallback(v.boolean(), false),
  theme: v.fallback(v.picklist(THEMES), 'system'),
  /** Null until the person chooses one. */
  language: v.fallback(v.nullable(v.picklist(LANGUAGES)), null),
  characterKeys: v.fallback(v.boolean(), true),
  logLines: v.fallback(v.boolean(), false),
  view: v.fallback(v.picklist(VIEWS), 'side'),
  closeUp: v.fallback(v.boolean(), false),
  handPace: v.fallback(v.picklist(HAND_PACES), 5000),
  /** Whether a game keeps its aids beyond the first levels. */
  aids: v.fallback(v.boolean(), false),
  sound: v.fallback(v.boolean(), false),
  stride: v.fallback(v.picklist(STRIDES), 1),
  /** Null until the person chooses. */
  auto: v.fallback(v.nullable(v.boolean()), null),
  touched: v.fallback(v.number(), 0),
});
export type Settings = Readonly<v.InferOutput<typeof Settings>>;

export const DEFAULT_SETTINGS: Settings = v.parse(Settings, {});
