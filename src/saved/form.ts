// What is saved, as the texts under the two keys. Each part is checked by itself, so that one bad
// part does not cost the others.

import * as v from 'valibot';
import { COUNTINGS, wholeSolve } from '../core/counting';
import { MAX_TYPED_LENGTH } from '../core/typedPosition';
import { mergeBests, type Best } from '../run/bests';
import { puzzleOf, type Place } from '../run/place';
import { Count, Direction, Progress, Rings, Tapped, withOldCourse } from './progress';
import { RunNotes, readRun, withNotes, writeNotes, writeRun } from './runForm';
import { NOTHING_SAVED, type Saved } from './saved';
import { FirstKeySettings, Settings } from './settings';

const FORM_VERSION = 2;
const SUPPLEMENT_VERSION = 1;
/** Form 2 knows no faster pace. */
const FASTEST_FORM_PACE = 2000;

export interface Texts {
  readonly form: string | null;
  readonly supplement: string | null;
}

/** Whatever was valid, and what was wrong with the rest. */
export interface SavedReading extends Saved {
  readonly problem: 'corrupt' | 'newer' | null;
  /** The run of version 1, whose links did not name a screen. */
  readonly inherited: Place | null;
}

const Fields = v.record(v.string(), v.unknown());
type Fields = v.InferOutput<typeof Fields>;

const BestForm = v.object({
  rings: Rings,
  direction: Direction,
  counting: v.picklist(COUNTINGS),
  moves: Count,
  seconds: Count,
});

export const DraftForm = v.object({
  rings: Rings,
  direction: Direction,
  tapped: Tapped,
  // One character more than is read, so that an overlong text is still refused.
  text: v.pipe(
    v.string(),
    v.transform((text) => text.slice(0, MAX_TYPED_LENGTH + 1)),
  ),
});

function fieldsOf(data: unknown): Fields {
  return v.is(Fields, data) ? data : {};
}

function parse(text: string | null): Fields {
  try {
    return fieldsOf(JSON.parse(text ?? ''));
  } catch {
    return {};
  }
}

/** The supplement keeps the fields of `last` that it does not know, so later releases may add some. */
export function writeSaved(saved: Saved, last: string | null = null): Record<keyof Texts, string> {
  const { runs, offers, draft, bests, shortcutBests, progress } = saved;
  const { speed, handPace, ...rest } = saved.settings;
  const settings = v.parse(FirstKeySettings, rest);
  const added = Object.entries(rest).filter(([name]) => !(name in settings));
  const [watch, game, guide] = [offers.watch, offers.game, offers.guide];
  const form = {
    version: FORM_VERSION,
    runs: runs.map(writeRun),
    offers: {
      watch: watch && writeRun(watch),
      try: game && writeRun(game),
      guide: guide && writeRun(guide),
    },
    draft: draft && v.parse(DraftForm, draft),
    settings: { pace: speed, ...settings, handPace: Math.max(handPace, FASTEST_FORM_PACE) },
    bests,
  };
  const supplement = {
    ...parse(last),
    version: SUPPLEMENT_VERSION,
    ...progress,
    ...Object.fromEntries(added),
    handPace,
    shortcutBests,
    ...writeNotes([...runs, watch, game].filter((place) => place !== null)),
    draftAfter: draft?.after ?? null,
  };
  return { form: JSON.stringify(form), supplement: JSON.stringify(supplement) };
}

/** Version 1 had one run, with its screen as `mode`, and one set aside. This only reshapes them. */
function fromVersion1({ run, discarded, settings, bests }: Fields): Fields {
  const [last, setAside] = [run, discarded].map((data) => {
    const { mode, ...rest } = fieldsOf(data);
    return data === null ? null : { ...rest, screen: mode === 'follow' ? 'guide' : mode };
  });
  const offers = { [typeof last?.screen === 'string' ? last.screen : 'watch']: setAside };
  return { version: 2, runs: [last, setAside], offers, settings, bests };
}

function readBest(data: unknown): Best | null {
  return v.is(BestForm, data) && data.moves >= wholeSolve(data.rings, data.counting) ? data : null;
}

function readParts(form: Fields, more: Fields): Omit<SavedReading, 'inherited'> {
  let damaged =
    form.version !== FORM_VERSION ||
    more.version !== SUPPLEMENT_VERSION ||
    !v.is(Fields, form.settings);

  function readPart<Part>(part: unknown, read: (data: unknown) => Part | null): Part | null {
    if (part === undefined || part === null) return null;
    const value = read(part);
    damaged ||= value === null;
    return value;
  }
  function readList<Part>(list: unknown, read: (data: unknown) => Part | null): Part[] {
    damaged ||= !Array.isArray(list);
    const parts: unknown[] = Array.isArray(list) ? list : [];
    return parts.map((part) => readPart(part, read)).filter((part) => part !== null);
  }
  /** A row that has fallen back to its first value, although it had one, was damaged. */
  function readRows<Rows extends Fields>(
    table: v.GenericSchema<unknown, Rows>,
    data: Fields,
  ): Rows {
    const rows = v.parse(table, data);
    damaged ||= Object.entries(rows).some(
      ([name, value]) => JSON.stringify(data[name] ?? value) !== JSON.stringify(value),
    );
    return rows;
  }
  function valid<Part>(schema: v.GenericSchema<Part>): (data: unknown) => Part | null {
    return (data) => (v.is(schema, data) ? v.parse(schema, data) : null);
  }

  const notes = readRows(RunNotes, more);
  const runs = readList(form.runs, readRun);
  const offered = ['watch', 'try', 'guide'].map((name) =>
    readPart(fieldsOf(form.offers)[name], readRun),
  );
  const places = [...runs, ...offered].filter((place) => place !== null);
  const [watch = null, game = null, guide = null] = offered.map(
    (place) => place && withNotes(place, places, notes),
  );
  const bests = mergeBests([], readList(form.bests, readBest));
  const progress = withOldCourse(readRows(Progress, more), more.course, more.tasksDone);
  // A release without shortcuts saved only the bests that earn them.
  const earned = Math.max(progress.earned, ...bests.map(({ rings }) => rings));
  const draft = readPart(form.draft, valid(DraftForm));
  const after = readPart(more.draftAfter, valid(v.array(v.string())));
  const chosen = fieldsOf(form.settings);
  // An older tab may have slowed the pace since the supplement was written.
  const isFastest =
    chosen.handPace === FASTEST_FORM_PACE && Number(more.handPace) < FASTEST_FORM_PACE;
  const { handPace } = isFastest ? more : chosen;
  return {
    runs: runs.map((place) => withNotes(place, places, notes)),
    offers: { watch, game, guide },
    draft: draft && { ...draft, after },
    settings: readRows(Settings, { ...more, ...chosen, speed: chosen.pace, handPace }),
    progress: { ...progress, earned },
    bests,
    shortcutBests: mergeBests([], readList(more.shortcutBests ?? [], readBest)),
    problem: damaged ? 'corrupt' : null,
  };
}

export function readSaved(texts: Texts): SavedReading {
  const form = parse(texts.form ?? writeSaved(NOTHING_SAVED).form);
  const more = parse(texts.supplement ?? writeSaved(NOTHING_SAVED).supplement);
  const isNewer = ({ version }: Fields, known: number): boolean =>
    typeof version === 'number' && version > known;
  if (isNewer(form, FORM_VERSION) || isNewer(more, SUPPLEMENT_VERSION)) {
    return { ...NOTHING_SAVED, problem: 'newer', inherited: null };
  }
  if (form.version !== 1) return { ...readParts(form, more), inherited: null };
  const migrated = readParts(fromVersion1(form), more);
  const inheritedGuides = migrated.runs.filter(({ screen }) => screen === 'guide').map(puzzleOf);
  const progress = { ...migrated.progress, inheritedGuides };
  return { ...migrated, progress, inherited: migrated.runs[0] ?? null };
}
