// The puzzle written a second time, on strings and from the rule alone, to judge the product by.
// A position is a string of 0s and 1s with ring 1 last.

export const isUp = (position, ring) => position[position.length - ring] === '1';

export function mayMove(position, ring) {
  if (ring < 1 || ring > position.length) return false;
  return ring === 1 || /^10*$/.test(position.slice(position.length - ring + 1));
}

export function flip(position, ring) {
  const at = position.length - ring;
  return position.slice(0, at) + (position[at] === '1' ? '0' : '1') + position.slice(at + 1);
}

export const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

export const digits = (rings, value) => value.toString(2).padStart(rings, '0');

export const everyPosition = (rings) => upTo(2 ** rings).map((value) => digits(rings, value - 1));

export function neighbours(position, counting = 'single') {
  const next = upTo(position.length)
    .filter((ring) => mayMove(position, ring))
    .map((ring) => flip(position, ring));
  if (counting === 'paired' && /(00|11)$/.test(position)) next.push(flip(flip(position, 1), 2));
  return next;
}

/** Breadth-first search: the fewest moves from a position to every other. */
export function search(start, counting = 'single') {
  const distances = new Map([[start, 0]]);
  for (const [position, distance] of distances) {
    for (const next of neighbours(position, counting)) {
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

/** A procedure's lines: a ring to move, or a call and its size. */
function bodyOf(procedure, n) {
  return {
    fill: [[[1]], [[1], [2]], [['fill', n - 1], ['clean', n - 2], [n], ['fill', n - 2]]],
    clean: [[[1]], [[2], [1]], [['clean', n - 2], [n], ['fill', n - 2], ['clean', n - 1]]],
  }[procedure][Math.min(n, 3) - 1];
}

/** The recursion line by line: each call, move and return, with the stack that it leaves. */
export function* runLines(procedure, n, callers = []) {
  const call = `${procedure}(${n})`;
  const stack = [...callers, call];
  const caller = callers.at(-1);
  yield { is: 'call', call, caller, stack };
  for (const [first, size] of bodyOf(procedure, n)) {
    if (size) yield* runLines(first, size, stack);
    else yield { is: 'move', ring: first, direction: procedure === 'fill' ? 'on' : 'off', stack };
  }
  yield { is: 'return', call, caller, stack: callers };
}

/** Only the moves, each with the stack of calls that made it. */
export function* recurse(procedure, n) {
  for (const { is, ...move } of runLines(procedure, n)) if (is === 'move') yield move;
}

export const NUMBER_WORDS = 'no one two three four five six seven eight nine'.split(' ');
