import { fullCallTree, type Span } from '../../core/callTree';
import { fewestMoves, movesWithin, type Counting } from '../../core/counting';
import { ALL_OFF, allOn, toDigits, uniformity } from '../../core/position';
import { reasonOf } from '../../core/reason';
import { linesOf } from '../../core/solver';
import type { Words } from '../../i18n/en';
import type { Route } from '../../run/route';
import { selectList } from '../../store/selectors';
import type { State } from '../../store/state';
import { useSelect, useWords } from '../hooks';

export function selectCallTree({ open }: State): readonly Span[] {
  return fullCallTree(open.watch.route.plan);
}

export function callName({ call }: Span, { why }: Words): string {
  return call ? `${call.procedure}(${call.rings})` : why.reachGoal;
}

function runGoalText({ rings, goal }: Route, { why }: Words): string {
  const end = uniformity(rings, goal);
  if (!end) return why.reach(toDigits(rings, goal));
  return why.goal(end === 'on' ? 'fill' : 'clean', rings, true, null, false);
}

/** A call's goal in plain words, and its turn in the caller that is shown above it. */
export function goalText(
  { call, cutShort = false }: Span,
  above: Span | undefined,
  route: Route,
  words: Words,
): string {
  if (!call) return runGoalText(route, words);
  // By the solver's own record, since a run may begin part of the way through the caller.
  const caller = above?.call;
  const order = call.begin === caller?.begin ? 'first' : call.end === caller?.end ? 'last' : 'then';
  return words.why.goal(
    call.procedure,
    call.rings,
    call.rings === route.rings,
    caller ? order : null,
    cutShort,
  );
}

/** The run's own goal needs no reason, and a line of calls that it cuts short needs it only once. */
export function purposeText(
  { call, depth }: Span,
  above: Span | undefined,
  { plan }: Route,
  words: Words,
): string {
  return call && depth > 0 && !above?.cutShort ? words.reason(reasonOf(plan, call)) : '';
}

const sums = new Map<string, string>();

/** A call's moves as the sum of its four lines, where the run holds all of them. */
export function sumText({ call, begin, end }: Span, counting: Counting): string {
  if (!call || call.rings <= 2 || call.end - call.begin > end - begin) return '';
  const key = `${call.procedure} ${call.rings} ${counting}`;
  const movesOf = (rings: number): number => fewestMoves(rings, allOn(rings), ALL_OFF, counting);
  const sum =
    sums.get(key) ??
    `${linesOf(call)
      .map(({ procedure, rings }) => (procedure ? movesOf(rings) : 1))
      .join('+')} = ${movesOf(call.rings)}`;
  sums.set(key, sum);
  return sum;
}

/** Tells a call's number of moves in the present counting, and whether the run begins or ends in it. */
export function useSpanSize(): (span: Span) => string {
  const { moves, why } = useWords();
  const list = useSelect(selectList);
  const before = useSelect((state) => state.open.watch.route.detour.length);
  return ({ call, begin, end, cutShort }) => {
    const size = movesWithin(list, before + end) - movesWithin(list, before + begin);
    if (cutShort) return why.someMoves(size);
    return call && call.end - call.begin > end - begin ? why.lastMoves(size) : moves(size);
  };
}
