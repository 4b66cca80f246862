import type { Span } from '../../core/callTree';
import { movesWithin } from '../../core/counting';
import { toDigits, uniformity } from '../../core/position';
import type { Words } from '../../i18n/en';
import type { Route } from '../../store/route';
import { selectList } from '../../store/selectors';
import { useSelect, useWords } from '../hooks';

export function callName({ call }: Span, { why }: Words): string {
  return call ? `${call.procedure}(${call.rings})` : why.reachGoal;
}

function runGoalText({ rings, goal }: Route, { why }: Words): string {
  const end = uniformity(rings, goal);
  if (!end) return why.reach(toDigits(rings, goal));
  return why.goal(end === 'on' ? 'fill' : 'clean', rings, true, null);
}

/** A call's goal in plain words, and its turn within the call above it. */
export function goalText(span: Span, above: Span | undefined, route: Route, words: Words): string {
  const { call } = span;
  if (!call) return runGoalText(route, words);
  const order = span.begin === above?.begin ? 'first' : span.end === above?.end ? 'last' : 'then';
  return words.why.goal(
    call.procedure,
    call.rings,
    call.rings === route.rings,
    above ? order : null,
  );
}

/** Every call but its caller's last clears the way for a bigger ring. */
export function purposeText({ call, end }: Span, above: Span | undefined, { why }: Words): string {
  const caller = above?.call;
  if (!call || !caller || end === above.end) return '';
  // In clean(n), fill(n − 2) comes after ring n, and is for ring n − 1.
  const afterward = caller.procedure === 'clean' && call.procedure === 'fill';
  return why.purpose(afterward ? caller.rings - 1 : caller.rings);
}

/** Tells a call's number of moves in the present counting, and whether the run began inside it. */
export function useSpanSize(): (span: Span) => string {
  const { moves, why } = useWords();
  const list = useSelect(selectList);
  const before = useSelect((state) => state.run.route.detour.length);
  return ({ call, begin, end }) => {
    const size = movesWithin(list, before + end) - movesWithin(list, before + begin);
    return call && call.end - call.begin > end - begin ? why.lastMoves(size) : moves(size);
  };
}
