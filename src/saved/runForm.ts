import * as v from 'valibot';
import { moveOfRing, type Move } from '../core/move';
import { TOY_RINGS, allOn, fromDigits, toDigits } from '../core/position';
import { refusalOf } from '../core/rule';
import { MODES, type KeptRun } from '../run/kept';
import { routeOf } from '../run/route';
import { MAX_RUN_MOVES, movesMade } from '../run/run';

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Digits = v.pipe(v.string(), v.regex(/^[01]+$/), v.maxLength(TOY_RINGS));

const RunForm = v.object({
  screen: v.picklist(MODES),
  start: Digits,
  goal: Digits,
  // The longest run of hand moves, and then the longest way to the goal.
  moves: v.pipe(v.string(), v.regex(/^[1-9]*$/), v.maxLength(MAX_RUN_MOVES + allOn(TOY_RINGS))),
  byHand: v.array(Count),
  helped: v.boolean(),
  seconds: Count,
});
export type RunForm = v.InferOutput<typeof RunForm>;

export function writeRun({ screen, run }: KeptRun): RunForm {
  const { route, byHand, helped, seconds } = run;
  return {
    screen,
    start: toDigits(route.rings, route.start),
    goal: toDigits(route.rings, route.goal),
    moves: movesMade(run).reduce((text, { ring }) => text + ring, ''),
    byHand: [...byHand],
    helped,
    seconds,
  };
}

/** Replays every move against the rule before the run is trusted. */
export function readRun(data: unknown): KeptRun | null {
  if (!v.is(RunForm, data) || data.start.length !== data.goal.length) return null;
  const { screen, byHand, helped, seconds } = data;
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
  return { screen, run: { route, cursor: made.length, byHand, helped, seconds } };
}
