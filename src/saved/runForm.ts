import * as v from 'valibot';
import { movesOfRings, type Move } from '../core/move';
import { MOST_RINGS, allOn, fromDigits, toDigits, uniformity } from '../core/position';
import { refusalOf } from '../core/rule';
import { markOf, puzzleOf, type Place } from '../run/place';
import { routeOf, type Route } from '../run/route';
import { MAX_RUN_MOVES, isHelped, movesMade, newRun, type Run } from '../run/run';
import { Count } from './progress';

const Digits = v.pipe(v.string(), v.regex(/^[01]+$/), v.maxLength(MOST_RINGS));
/** The longest run of hand moves, and then the longest way to the goal. */
const Moves = v.pipe(
  v.string(),
  v.regex(/^[1-9]*$/),
  v.maxLength(MAX_RUN_MOVES + allOn(MOST_RINGS)),
);

const RunForm = v.object({
  screen: v.picklist(['watch', 'try', 'guide']),
  start: Digits,
  goal: Digits,
  moves: Moves,
  byHand: v.array(Count),
  helped: v.boolean(),
  seconds: Count,
});
type RunForm = v.InferOutput<typeof RunForm>;

/** What the supplement adds to runs, each under the mark that its run had. */
export const RunNotes = v.object({
  /** For a game whose help was shortcuts. */
  help: v.fallback(
    v.array(
      v.object({
        mark: v.string(),
        hinted: v.boolean(),
        shortcuts: v.array(v.tuple([Count, Count])),
      }),
    ),
    [],
  ),
  challenges: v.fallback(
    v.array(v.object({ mark: v.string(), moves: Count, seconds: v.nullable(Count) })),
    [],
  ),
  /** The whole of a game under review, of which the run holds only what has been played back. */
  reviews: v.fallback(v.array(v.object({ mark: v.string(), moves: Moves })), []),
});
type RunNotes = v.InferOutput<typeof RunNotes>;

function ringsOf(moves: readonly Move[]): string {
  return moves.reduce((text, { ring }) => text + ring, '');
}

export function writeNotes(places: readonly Place[]): RunNotes {
  const written: RunNotes = { help: [], challenges: [], reviews: [] };
  // A run on offer is among the runs too.
  const marks = places.map(markOf);
  for (const place of places.filter((it, at) => marks.indexOf(markOf(it)) === at)) {
    const [mark, { hinted, shortcuts, rival, route }] = [markOf(place), place.run];
    if (shortcuts.length > 0)
      written.help.push({ mark, hinted, shortcuts: shortcuts.map((span) => [...span]) });
    if (rival) written.challenges.push({ mark, ...rival });
    if (route.isReplay) written.reviews.push({ mark, moves: ringsOf(route.singles) });
  }
  return written;
}

export function writeRun({ screen, run }: Place): RunForm {
  const { route, byHand, seconds } = run;
  return {
    screen: screen === 'game' ? 'try' : screen,
    start: toDigits(route.rings, route.start),
    goal: toDigits(route.rings, route.goal),
    moves: ringsOf(movesMade(run)),
    byHand: [...byHand],
    helped: isHelped(run),
    seconds,
  };
}

/** Replays every move against the rule before it is trusted. */
function replay(
  { rings, start, goal }: Pick<Route, 'rings' | 'start' | 'goal'>,
  moves: string,
): Route | null {
  const made = movesOfRings(start, Array.from(moves, Number));
  const isLegal = made.every(({ ring, before }) => ring <= rings && !refusalOf(before, ring));
  return isLegal ? routeOf(rings, start, goal, made) : null;
}

export function readRun(data: unknown): Place | null {
  if (!v.is(RunForm, data) || data.start.length !== data.goal.length) return null;
  const { start, goal, moves, byHand, helped, seconds } = data;
  const route = replay(
    { rings: start.length, start: fromDigits(start), goal: fromDigits(goal) },
    moves,
  );
  if (!route || !byHand.every((index, at) => index < (byHand[at + 1] ?? moves.length))) return null;
  const run = { ...newRun(route), cursor: moves.length, byHand, hinted: helped, seconds };
  return { screen: data.screen === 'try' ? 'game' : data.screen, run };
}

/** Whether those of a run's moves take some rings, from ring 1 up, from all on to all off or back. */
function isShortcut({ route, cursor }: Run, [begin, end]: readonly [number, number]): boolean {
  const [first, last] = [route.singles[begin], route.singles[end - 1]];
  if (!first || !last || begin >= end || end > cursor) return false;
  const rings = Math.log2((first.before ^ last.after) + 1);
  return (
    Number.isInteger(rings) && rings > 1 && uniformity(rings, first.before & allOn(rings)) !== null
  );
}

/**
 * Adds its notes to a run. The two keys can disagree, after a failed write or an older tab's move,
 * so a note whose mark no run has goes to the latest run of its puzzle, as far as it still fits.
 */
export function withNotes(place: Place, all: readonly Place[], written: RunNotes): Place {
  function noteIn<Note extends { readonly mark: string }>(list: readonly Note[]): Note | undefined {
    const isLatest = all.find((it) => puzzleOf(it) === puzzleOf(place)) === place;
    const isStray = ({ mark }: Note): boolean =>
      isLatest && mark.startsWith(`${puzzleOf(place)} `) && !all.some((it) => markOf(it) === mark);
    return list.find(({ mark }) => mark === markOf(place)) ?? list.find(isStray);
  }
  let { run } = place;
  const [help, rival, review] = [
    noteIn(written.help),
    noteIn(written.challenges),
    noteIn(written.reviews),
  ];
  if (help && run.hinted) {
    const isOwn = help.mark === markOf(place);
    const shortcuts = help.shortcuts.filter((span) =>
      isOwn ? span[0] < span[1] && span[1] <= place.run.cursor : isShortcut(place.run, span),
    );
    run = { ...run, shortcuts, hinted: help.hinted || (!isOwn && shortcuts.length === 0) };
  }
  if (rival) run = { ...run, rival: { moves: rival.moves, seconds: rival.seconds } };
  const whole =
    review?.moves.startsWith(ringsOf(movesMade(run))) && replay(run.route, review.moves);
  return { ...place, run: whole ? { ...run, route: { ...whole, isReplay: true } } : run };
}
