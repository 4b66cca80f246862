import { moveBetween } from '../../src/core/move';
import { everyPosition, neighbours } from '../referee';

/** Every way of taking a ring, or the pair, off. Putting on is the same motion backwards. */
export function everyMoveOff(rings) {
  return everyPosition(rings).flatMap((from) =>
    neighbours(from, 'paired')
      .filter((to) => to < from)
      .map((to) => moveBetween(parseInt(from, 2), parseInt(to, 2))),
  );
}
