import { fewestMoves, type Counting } from '../../core/counting';
import { distance } from '../../core/gray';
import { ALL_OFF, allOn, type Position } from '../../core/position';
import type { Words } from '../../i18n/en';

/** Reassurance for a position that is further from all off than a toy fresh from its box. */
export function farNote(
  words: Words,
  rings: number,
  position: Position,
  goal: Position,
  counting: Counting,
): string | null {
  if (goal !== ALL_OFF || distance(position, goal) <= distance(allOn(rings), goal)) return null;
  return words.match.far(fewestMoves(rings, allOn(rings), goal, counting));
}
