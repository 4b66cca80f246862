import * as v from 'valibot';
import { COUNTINGS } from '../core/counting';
import { movesOfRings } from '../core/move';
import { MOST_RINGS, allOn, fromDigits, toDigits } from '../core/position';
import { refusalOf } from '../core/rule';
import { STRIDES } from '../core/stride';
import { routeOf } from '../run/route';
import { MAX_RUN_MOVES, RUN_SCREENS, movesMade, type Run } from '../run/run';
import { Count, PositionForm } from './forms';

const Digits = v.pipe(v.string(), v.regex(/^[01]+$/), v.maxLength(MOST_RINGS));

const RunForm = v.object({
  screen: v.picklist(RUN_SCREENS),
  touched: Count,
  counting: v.picklist(COUNTINGS),
  stride: v.picklist(STRIDES),
  start: Digits,
  goal: Digits,
  /** A ring's number for each move made, or in a replay for each move of the game. */
  moves: v.pipe(v.string(), v.regex(/^[1-9]*$/), v.maxLength(MAX_RUN_MOVES + allOn(MOST_RINGS))),
  /** Only a replay has its cursor anywhere but at the end of its moves. */
  replayAt: v.optional(Count),
  byHand: v.array(Count),
  hinted: v.boolean(),
  shortcuts: v.array(v.tuple([Count, Count])),
  tookShortcut: v.optional(v.boolean()),
  seconds: Count,
  firstStart: v.optional(PositionForm),
  rival: v.optional(v.object({ moves: Count, seconds: v.nullable(Count), helped: v.boolean() })),
});

/** The fields come out in the form's order, so that the same run always has the same text. */
export function writeRun(run: Run): object {
  const { route } = run;
  return v.parse(RunForm, {
    ...run,
    start: toDigits(route.rings, route.start),
    goal: toDigits(route.rings, route.goal),
    moves: (route.isReplay ? route.singles : movesMade(run)).map(({ ring }) => ring).join(''),
    replayAt: route.isReplay && run.cursor,
  });
}

/** Every move is replayed against the rule before the run is trusted. */
export function readRun(id: string, data: unknown): Run | null {
  if (!v.is(RunForm, data)) return null;
  const { start, goal, moves, replayAt, ...rest } = v.parse(RunForm, data);
  const rings = start.length;
  const cursor = replayAt ?? moves.length;
  const made = movesOfRings(fromDigits(start), Array.from(moves, Number));
  const isWhole =
    goal.length === rings &&
    cursor <= made.length &&
    made.every(({ ring, before }) => ring <= rings && !refusalOf(before, ring)) &&
    rest.byHand.every((index, at) => index < (rest.byHand[at + 1] ?? cursor)) &&
    rest.shortcuts.every(([begin, end]) => begin < end && end <= cursor);
  if (!isWhole) return null;
  const route = routeOf(rings, fromDigits(start), fromDigits(goal), made);
  return {
    ...rest,
    id,
    cursor,
    route: replayAt === undefined ? route : { ...route, isReplay: true },
  };
}
