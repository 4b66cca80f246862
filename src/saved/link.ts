import { COUNTINGS, fewestMoves, type Counting } from '../core/counting';
import { ALL_OFF, TOY_RINGS, allOn, toDigits, uniformity, type Position } from '../core/position';
import { fail, ok, type Result } from '../core/result';
import {
  digitsIn,
  excerpt,
  normalise,
  readPosition,
  type PositionError,
} from '../core/typedPosition';
import { MODES, type KeptRun, type Mode } from '../run/kept';
import { isInsidePair, listOf } from '../run/list';
import { routeOf } from '../run/route';
import { followedTo, isFinished, newRun, positionOf, withCursor, type Run } from '../run/run';
import { languageOf, type Language } from './language';

export const TABS = ['moves', 'why', 'numbers'] as const;
export type Tab = (typeof TABS)[number];

const RUN_PARAMETERS = ['rings', 'start', 'goal', 'step'] as const;

type WordParameter = 'mode' | 'count' | 'tab' | 'lang';

export type LinkError = { readonly value: string } & (
  | { readonly parameter: 'rings' | WordParameter }
  | { readonly parameter: 'start' | 'goal'; readonly cause: PositionError }
  | { readonly parameter: 'step'; readonly last: number }
);

/** What an address asks for. A part is null when it is absent or bad. */
export interface Link {
  readonly mode: Mode | null;
  readonly run: Run | null;
  readonly counting: Counting | null;
  readonly tab: Tab | null;
  readonly language: Language | null;
  readonly errors: readonly LinkError[];
}

type Parameters = ReadonlyMap<string, string>;

function wholeNumber(text: string): number {
  return /^\d+$/.test(normalise(text)) ? Number(normalise(text)) : NaN;
}

function readRings(parameters: Parameters): Result<number, LinkError> {
  const value = parameters.get('rings');
  if (value === undefined) {
    const digits =
      digitsIn(parameters.get('start') ?? '') ?? digitsIn(parameters.get('goal') ?? '');
    return ok(Math.min(digits?.length ?? TOY_RINGS, TOY_RINGS));
  }
  const rings = wholeNumber(value);
  return rings >= 1 && rings <= TOY_RINGS ? ok(rings) : fail({ parameter: 'rings', value });
}

function readEnd(
  parameters: Parameters,
  parameter: 'start' | 'goal',
  rings: number,
): Result<Position | null, LinkError> {
  const value = parameters.get(parameter);
  if (value === undefined) return ok(null);
  const reading = readPosition(value, rings);
  return reading.ok ? reading : fail({ parameter, value, cause: reading.error });
}

function readRun(
  parameters: Parameters,
  mode: Mode | null,
  counting: Counting,
): Result<Run, LinkError> {
  const rings = readRings(parameters);
  if (!rings.ok) return rings;
  const start = readEnd(parameters, 'start', rings.value);
  if (!start.ok) return start;
  const goal = readEnd(parameters, 'goal', rings.value);
  if (!goal.ok) return goal;

  const on = allOn(rings.value);
  const from = start.value ?? (goal.value === on ? ALL_OFF : on);
  const run = newRun(routeOf(rings.value, from, goal.value ?? (from === ALL_OFF ? on : ALL_OFF)));
  const { bounds } = listOf(run, counting);
  const value = parameters.get('step') ?? '0';
  const cursor = bounds[wholeNumber(value)];
  if (cursor === undefined) return fail({ parameter: 'step', value, last: bounds.length - 1 });
  // The moves behind a guide were made on a real toy.
  return ok(mode === 'guide' ? followedTo(run, cursor) : withCursor(run, cursor));
}

/** A link that has been through HTML has "&amp;" for "&", perhaps more than once. */
function nameOf(text: string): string {
  return normalise(text).replace(/^(amp;)+/, '');
}

/** Reads a query string. Unknown parameters are ignored, since chat apps add their own. */
export function readLink(query: string): Link {
  const parameters: Parameters = new Map(
    Array.from(new URLSearchParams(query), ([name, value]) => [nameOf(name), value]),
  );
  const errors: LinkError[] = [];

  function readWord<Word>(
    parameter: WordParameter,
    parse: (word: string) => Word | null | undefined,
  ): Word | null {
    const value = parameters.get(parameter);
    if (value === undefined) return null;
    const word = parse(normalise(value)) ?? null;
    if (word === null) errors.push({ parameter, value });
    return word;
  }

  const counting = readWord('count', (word) => COUNTINGS.find((known) => known === word));
  // A step means nothing without its counting.
  const hasRun = errors.length === 0 && RUN_PARAMETERS.some((name) => parameters.has(name));
  const mode = readWord('mode', (word) => MODES.find((known) => known === word));
  const run = hasRun ? readRun(parameters, mode, counting ?? 'single') : null;
  if (run && !run.ok) errors.push(run.error);
  return {
    mode,
    run: run?.ok ? run.value : null,
    counting: run ? (run.ok ? (counting ?? 'single') : null) : counting,
    tab: readWord('tab', (word) => TABS.find((known) => known === word)),
    language: readWord('lang', languageOf),
    errors: errors.map((error) => ({ ...error, value: excerpt(error.value) })),
  };
}

/** Whether the run's own start and a count of moves tell where the toy is. */
export function stepCanSay(run: Run, counting: Counting): boolean {
  // At the finish they do whatever the detour, which leaves the friend a puzzle to replay.
  if (isFinished(run)) return true;
  return run.route.detour.length === 0 && !(counting === 'paired' && isInsidePair(run));
}

/** The query string that opens this position and goal. It always names a run. */
export function writeLink(
  { screen, run }: KeptRun,
  counting: Counting,
  tab: Tab = 'moves',
): string {
  const { rings, goal } = run.route;
  const start = stepCanSay(run, counting) ? run.route.start : positionOf(run);
  const step = fewestMoves(rings, start, positionOf(run), counting);
  const name = (position: Position): string =>
    uniformity(rings, position) ?? toDigits(rings, position);

  const query = new URLSearchParams({ rings: String(rings) });
  if (start !== allOn(rings) || goal !== ALL_OFF) {
    query.set('start', name(start));
    query.set('goal', name(goal));
  }
  if (counting !== 'single') query.set('count', counting);
  if (step > 0) query.set('step', String(step));
  if (screen !== 'watch') query.set('mode', screen);
  if (tab !== 'moves') query.set('tab', tab);
  return `?${query.toString()}`;
}
