import * as v from 'valibot';
import { COUNTINGS } from '../core/counting';
import { TOY_RINGS, allOn } from '../core/position';
import { VIEWS } from '../core/views';
import { mergeBests, perfectMoves, type Best } from '../run/bests';
import type { KeptRun, Mode } from '../run/kept';
import { LANGUAGES } from './language';
import { Fields, fieldsOf, fromVersion1 } from './migration';
import { Count, readRun, writeRun, type RunForm } from './runForm';
import { NOTHING_SAVED, type Saved } from './saved';
import { DEFAULT_SETTINGS, HAND_PACES, PACES, THEMES, type Settings } from './settings';

/** Any change to the form needs a new version and a tested migration from this one. */
const SAVED_VERSION = 2;

/** Whatever was valid, and what was wrong with the rest. */
export interface SavedReading extends Saved {
  readonly problem: 'corrupt' | 'newer' | null;
  /** The run of version 1, whose links did not name a screen. */
  readonly inherited: KeptRun | null;
}

const Rings = v.pipe(Count, v.minValue(1), v.maxValue(TOY_RINGS));
const Direction = v.picklist(['on', 'off']);
const Counting = v.picklist(COUNTINGS);

const BestForm = v.object({
  rings: Rings,
  direction: Direction,
  counting: Counting,
  moves: Count,
  seconds: Count,
});

const DraftForm = v.object({
  rings: Rings,
  direction: Direction,
  tapped: v.pipe(Count, v.maxValue(allOn(TOY_RINGS))),
  text: v.string(),
});

const SETTING_FORMS: { [Name in keyof Settings]: v.GenericSchema<Settings[Name]> } = {
  pace: v.picklist(PACES),
  counting: Counting,
  mirrored: v.boolean(),
  theme: v.picklist(THEMES),
  language: v.nullable(v.picklist(LANGUAGES)),
  characterKeys: v.boolean(),
  logLines: v.boolean(),
  widePanel: v.boolean(),
  view: v.picklist(VIEWS),
  closeUp: v.boolean(),
  handPace: v.picklist(HAND_PACES),
  aids: v.boolean(),
  sound: v.boolean(),
};

export function writeSaved({ runs, offers, draft, settings, bests }: Saved): string {
  const offer = (screen: Mode): RunForm | null => offers[screen] && writeRun(offers[screen]);
  return JSON.stringify({
    version: SAVED_VERSION,
    runs: runs.map(writeRun),
    offers: { watch: offer('watch'), try: offer('try'), guide: offer('guide') },
    draft,
    settings,
    bests,
  });
}

function readBest(data: unknown): Best | null {
  return v.is(BestForm, data) && data.moves >= perfectMoves(data) ? data : null;
}

/** Each part is checked by itself, so that one bad part does not cost the others. */
function readParts(data: Fields): Omit<SavedReading, 'inherited'> {
  let damaged = data.version !== SAVED_VERSION || !v.is(Fields, data.settings);

  function readPart<Part>(part: unknown, read: (data: unknown) => Part | null): Part | null {
    const value = part === undefined || part === null ? null : read(part);
    damaged ||= value === null && part !== undefined && part !== null;
    return value;
  }
  function readList<Part>(list: unknown, read: (data: unknown) => Part | null): Part[] {
    damaged ||= !Array.isArray(list);
    const parts: unknown[] = Array.isArray(list) ? list : [];
    return parts.map((part) => readPart(part, read)).filter((part) => part !== null);
  }

  const offer = (screen: Mode): KeptRun | null => readPart(fieldsOf(data.offers)[screen], readRun);
  const settings = Object.entries(SETTING_FORMS).flatMap(([name, form]) => {
    const value = readPart(fieldsOf(data.settings)[name], (is) => (v.is(form, is) ? is : null));
    return value === null ? [] : [[name, value] as const];
  });
  return {
    runs: readList(data.runs, readRun),
    offers: { watch: offer('watch'), try: offer('try'), guide: offer('guide') },
    draft: readPart(data.draft, (draft) => (v.is(DraftForm, draft) ? draft : null)),
    settings: { ...DEFAULT_SETTINGS, ...Object.fromEntries(settings) },
    bests: mergeBests([], readList(data.bests, readBest)),
    problem: damaged ? 'corrupt' : null,
  };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

export function readSaved(text: string | null): SavedReading {
  if (text === null) return { ...NOTHING_SAVED, problem: null, inherited: null };
  const data = fieldsOf(parseJson(text));
  if (typeof data.version === 'number' && data.version > SAVED_VERSION) {
    return { ...NOTHING_SAVED, problem: 'newer', inherited: null };
  }
  if (data.version !== 1) return { ...readParts(data), inherited: null };
  const migrated = readParts(fromVersion1(data));
  return { ...migrated, inherited: migrated.runs[0] ?? null };
}
