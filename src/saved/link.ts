import { COUNTINGS, fewestMoves, type Counting } from '../core/counting';
import {
  ALL_OFF,
  DEFAULT_RINGS,
  MOST_RINGS,
  allOn,
  toDigits,
  uniformity,
  type Position,
} from '../core/position';
import { STRIDES, type Stride } from '../core/stride';
import { digitsIn, readPosition, type PositionError } from '../core/typedPosition';
import { excerpt, normalise, parametersOf } from '../core/typedText';
import { listOf, stepCanSay } from '../run/list';
import { routeOf } from '../run/route';
import {
  newRun,
  positionOf,
  restartedHere,
  withCursor,
  type Run,
  type RunScreen,
} from '../run/run';
import { LANGUAGES, languageOf, type Language } from './language';

export const TABS = ['moves', 'why', 'numbers'] as const;
export type Tab = (typeof TABS)[number];

/** The values of `mode`, and the screen that each names. */
const MODES = { watch: 'watch', try: 'game', guide: 'guide', learn: 'learn' } as const;

export type LinkError = { readonly parameter: string; readonly value: string } & (
  | { readonly words: readonly string[] }
  | { readonly least: number; readonly most: number }
  | { readonly cause: PositionError }
);

/** What an address asks for. A part is null when it is absent or bad. */
export interface Link {
  readonly screen: RunScreen | 'learn' | null;
  readonly run: Run | null;
  readonly hasStep: boolean;
  readonly counting: Counting | null;
  readonly stride: Stride | null;
  readonly tab: Tab | null;
  readonly chapter: 'recipe' | null;
  readonly language: Language | null;
  readonly errors: readonly LinkError[];
}

/** More moves or seconds than any game has. */
const MOST_SCORE = 9_999_999;

/** Reads a query string. Unknown parameters are ignored, since chat apps add their own. */
export function readLink(query: string): Link {
  const parameters = parametersOf(query);
  const errors: LinkError[] = [];

  function refuse(error: LinkError): null {
    errors.push({ ...error, value: excerpt(error.value) });
    return null;
  }
  function word<Word extends string>(
    parameter: string,
    words: readonly Word[],
    meant = (text: string): string | null => text,
  ): Word | null {
    const value = parameters.get(parameter);
    if (value === undefined) return null;
    return (
      words.find((known) => known === meant(normalise(value))) ??
      refuse({ parameter, value, words })
    );
  }
  function number(parameter: string, least: number, most: number): number | null {
    const value = parameters.get(parameter);
    if (value === undefined) return null;
    const read = /^\d+$/.test(normalise(value)) ? Number(normalise(value)) : NaN;
    return read >= least && read <= most ? read : refuse({ parameter, value, least, most });
  }
  function position(parameter: string, rings: number): Position | null {
    const value = parameters.get(parameter);
    if (value === undefined) return null;
    const reading = readPosition(value, rings);
    return reading.ok ? reading.value : refuse({ parameter, value, cause: reading.error });
  }

  const counting = word('count', COUNTINGS);
  const named = number('rings', 1, MOST_RINGS);
  const digits = digitsIn(parameters.get('start') ?? '') ?? digitsIn(parameters.get('goal') ?? '');
  const rings = named ?? Math.min(digits?.length ?? DEFAULT_RINGS, MOST_RINGS);
  const start = position('start', rings);
  const goal = position('goal', rings);
  const on = allOn(rings);
  const from = start ?? (goal === on ? ALL_OFF : on);
  const route = routeOf(rings, from, goal ?? (from === ALL_OFF ? on : ALL_OFF));
  const fresh = newRun(route, { counting: counting ?? 'single', stride: 1 });
  const { bounds } = listOf(fresh);
  // A step or a score means nothing without its puzzle and its counting.
  const isWhole = errors.length === 0;
  const step = isWhole ? number('step', 0, bounds.length - 1) : null;

  const mode = word('mode', ['watch', 'try', 'guide', 'learn']);
  const isChallenge = parameters.has('moves') && (mode ?? 'try') === 'try';
  const moves = isChallenge && isWhole ? number('moves', bounds.length - 1, MOST_SCORE) : null;
  const helped = word('helped', ['yes', 'no']) === 'yes';
  const rival =
    moves === null ? undefined : { moves, seconds: number('seconds', 0, MOST_SCORE), helped };
  const run = withCursor({ ...fresh, rival }, bounds[step ?? 0] ?? 0);
  // The game is what asks for the next move without showing it.
  const predicts = word('predict', ['on', 'off']) === 'on' && (mode ?? 'watch') === 'watch';
  const hasRun = predicts || [named, start, goal, step, moves].some((part) => part !== null);
  const stride = number('stride', 1, STRIDES.length);
  const tab = word('tab', TABS);
  const chapter = word('chapter', ['recipe']);
  const implied = hasRun || tab ? 'watch' : chapter && 'learn';
  return {
    screen: isChallenge || predicts ? 'game' : mode ? MODES[mode] : implied,
    run: hasRun ? (predicts ? restartedHere(run) : run) : null,
    hasStep: step !== null,
    counting,
    stride: STRIDES.find((known) => known === stride) ?? null,
    tab,
    chapter,
    language: word('lang', LANGUAGES, languageOf),
    errors,
  };
}

/** A link's parameters, of which those that are null or false are left out. */
export type Query = Record<string, string | number | null | false>;

export function writeQuery(query: Query): string {
  const given = Object.entries(query).filter(([, value]) => value !== null && value !== false);
  return `?${given.map((pair) => pair.join('=')).join('&')}`;
}

/** The parameters that open this position and goal. They always name a run. */
export function queryOf(screen: RunScreen, run: Run): Query {
  const { counting } = run;
  const { rings, goal } = run.route;
  const start = stepCanSay(run) ? run.route.start : positionOf(run);
  const name = (position: Position): string | false =>
    (start !== allOn(rings) || goal !== ALL_OFF) &&
    (uniformity(rings, position) ?? toDigits(rings, position));
  return {
    rings,
    start: name(start),
    goal: name(goal),
    count: counting !== 'single' && counting,
    step: fewestMoves(rings, start, positionOf(run), counting) || null,
    mode: screen !== 'watch' && (screen === 'game' ? 'try' : screen),
  };
}
