import * as v from 'valibot';
import { COUNTINGS, fewestMoves } from '../core/counting';
import { moveOfRing, type Move } from '../core/move';
import { ALL_OFF, TOY_RINGS, allOn, fromDigits, toDigits } from '../core/position';
import { refusalOf } from '../core/rule';
import { mergeBests, type Best } from './bests';
import { LANGUAGES } from './language';
import { routeOf } from './route';
import { MAX_RUN_MOVES, movesMade } from './run';
import { DEFAULT_SETTINGS, PACES, THEMES, type Settings } from './settings';
import { MODES, type Sitting } from './state';

/** Any change to the form below needs a new version and a tested migration from this one. */
const SAVED_VERSION = 1;

export interface Saved {
  readonly sitting: Sitting | null;
  readonly discarded: Sitting | null;
  readonly settings: Settings;
  readonly bests: readonly Best[];
}

/** Whatever was valid, and what was wrong with the rest. */
export interface SavedReading extends Saved {
  readonly problem: 'corrupt' | 'newer' | null;
}

export const NOTHING_SAVED: SavedReading = {
  sitting: null,
  discarded: null,
  settings: DEFAULT_SETTINGS,
  bests: [],
  problem: null,
};

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Digits = v.pipe(v.string(), v.regex(/^[01]+$/), v.maxLength(TOY_RINGS));

const SittingForm = v.object({
  start: Digits,
  goal: Digits,
  moves: v.pipe(v.string(), v.regex(/^[1-9]*$/), v.maxLength(MAX_RUN_MOVES)),
  byHand: v.array(Count),
  helped: v.boolean(),
  seconds: Count,
  mode: v.picklist(MODES),
});
export type SittingForm = v.InferOutput<typeof SittingForm>;

const BestForm = v.object({
  rings: v.pipe(Count, v.minValue(1), v.maxValue(TOY_RINGS)),
  direction: v.picklist(['on', 'off']),
  counting: v.picklist(COUNTINGS),
  moves: Count,
  seconds: Count,
});

const SETTING_FORMS: { [Name in keyof Settings]: v.GenericSchema<Settings[Name]> } = {
  pace: v.picklist(PACES),
  counting: v.picklist(COUNTINGS),
  mirrored: v.boolean(),
  theme: v.picklist(THEMES),
  language: v.nullable(v.picklist(LANGUAGES)),
  characterKeys: v.boolean(),
  logLines: v.boolean(),
  widePanel: v.boolean(),
};

const Fields = v.record(v.string(), v.unknown());

function writeSitting({ run, mode }: Sitting): SittingForm {
  const { route, byHand, helped, seconds } = run;
  return {
    start: toDigits(route.rings, route.start),
    goal: toDigits(route.rings, route.goal),
    moves: movesMade(run).reduce((text, { ring }) => text + ring, ''),
    byHand: [...byHand],
    helped,
    seconds,
    mode,
  };
}

export function writeSaved({ sitting, discarded, settings, bests }: Saved): string {
  return JSON.stringify({
    version: SAVED_VERSION,
    run: sitting && writeSitting(sitting),
    discarded: discarded && writeSitting(discarded),
    settings,
    bests,
  });
}

/** Replays every move against the rule before the run is trusted. */
function readSitting(data: unknown): Sitting | null {
  if (!v.is(SittingForm, data) || data.start.length !== data.goal.length) return null;
  const { byHand, helped, seconds, mode } = data;
  const rings = data.start.length;
  const start = fromDigits(data.start);
  const made: Move[] = [];
  for (const ring of Array.from(data.moves, Number)) {
    const position = made.at(-1)?.after ?? start;
    if (ring > rings || refusalOf(position, ring)) return null;
    made.push(moveOfRing(position, ring));
  }
  if (!byHand.every((index, at) => index < (byHand[at + 1] ?? made.length))) return null;
  const route = routeOf(rings, start, fromDigits(data.goal), made);
  return { run: { route, cursor: made.length, byHand, helped, seconds }, mode };
}

function isBest(data: unknown): data is Best {
  if (!v.is(BestForm, data)) return false;
  return data.moves >= fewestMoves(data.rings, allOn(data.rings), ALL_OFF, data.counting);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Each part is checked by itself, so that one bad part does not cost the others. */
export function readSaved(text: string | null): SavedReading {
  if (text === null) return NOTHING_SAVED;
  const data = parseJson(text);
  if (!v.is(Fields, data)) return { ...NOTHING_SAVED, problem: 'corrupt' };
  if (typeof data.version === 'number' && data.version > SAVED_VERSION) {
    return { ...NOTHING_SAVED, problem: 'newer' };
  }

  const sitting = readSitting(data.run);
  const discarded = readSitting(data.discarded);
  const savedSettings = v.is(Fields, data.settings) ? data.settings : {};
  const settings = Object.entries(SETTING_FORMS).flatMap(([name, form]) =>
    v.is(form, savedSettings[name]) ? [[name, savedSettings[name]] as const] : [],
  );
  const bests: unknown[] = Array.isArray(data.bests) ? data.bests : [null];
  const validBests = bests.filter(isBest);

  const whole =
    data.version === SAVED_VERSION &&
    (sitting !== null || data.run === null) &&
    (discarded !== null || data.discarded === null) &&
    settings.length === Object.keys(SETTING_FORMS).length &&
    validBests.length === bests.length;
  return {
    sitting,
    discarded,
    settings: { ...DEFAULT_SETTINGS, ...Object.fromEntries(settings) },
    bests: mergeBests([], validBests),
    problem: whole ? null : 'corrupt',
  };
}
