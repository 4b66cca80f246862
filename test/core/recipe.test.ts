import { expect, test } from 'vitest';
import { CARDS } from '../../src/core/cards';
import { tryRecipe } from '../../src/core/recipe';
import { recipe as words } from '../../src/i18n/en/learn/recipe';
import { flip, isUp, mayMove, recurse, upTo } from '../referee';

const RIGHT = {
  off: ['n-2 off', 'ring off', 'n-2 on', 'n-1 off'],
  on: ['n-1 on', 'n-2 off', 'ring on', 'n-2 on'],
};

function* recipesOf(cards, lines, begun = []) {
  yield begun;
  if (lines > 0) for (const card of cards) yield* recipesOf(cards, lines - 1, [...begun, card]);
}

/** Follows the cards on the referee's five rings. Gives the lines done, the position, and the rings to blame. */
function follow(direction, cards) {
  let position = direction === 'off' ? '11111' : '00000';
  for (const [line, card] of cards.entries()) {
    const [span, way] = card.split(' ');
    const stop = (is, rings) => ({ line, position, is, rings });
    if (position === (direction === 'on' ? '11111' : '00000')) return stop('needless', []);
    if (span === 'n') return stop('endless', []);
    if (span === 'ring') {
      if (isUp(position, 5) === (way === 'on')) return stop('already', [5]);
      if (!mayMove(position, 5))
        return stop(
          'rule',
          [4, 3, 2, 1].filter((ring) => isUp(position, ring) !== (ring === 4)),
        );
      position = flip(position, 5);
      continue;
    }
    const rings = upTo(span === 'n-1' ? 4 : 3).toReversed();
    const amiss = rings.filter((ring) => isUp(position, ring) === (way === 'on'));
    if (amiss.length > 0) return stop('promise', amiss);
    position = rings.reduce(flip, position);
  }
  const rings = [5, 4, 3, 2, 1].filter((ring) => isUp(position, ring) !== (direction === 'on'));
  return { line: cards.length, position, is: rings.length > 0 ? 'unfinished' : undefined, rings };
}

test.each(['off', 'on'])(
  'of all recipes for %s, one passes, and every other has a true account of its jam',
  (direction) => {
    const offered = CARDS.filter((card) => card !== (direction === 'on' ? 'n off' : 'n on'));
    const [passing, faults, causes] = [[], [], new Set()];
    let tried = 0;
    for (const cards of recipesOf(offered, 5)) {
      tried++;
      const { lines, jam } = tryRecipe(direction, cards);
      let position = direction === 'off' ? '11111' : '00000';
      for (const { ring } of lines.flat())
        position = mayMove(position, ring) ? flip(position, ring) : 'illegal';
      const told = { line: lines.length, position, is: jam?.is, rings: jam?.rings ?? [] };
      if (JSON.stringify(told) !== JSON.stringify(follow(direction, cards)))
        faults.push(cards.join());
      if (!jam) passing.push(cards);
      causes.add(jam?.is);
      // Whatever the words say of a ring is so on the toy.
      const [, named, state] =
        (jam &&
          jam.is !== 'rule' &&
          /[Rr]ings? ([\d, and]+) (?:is already|is|are|still) (on|off)\.$/.exec(words.jam(jam))) ||
        [];
      const isTrue = named?.match(/\d/g).every((ring) => isUp(position, ring) === (state === 'on'));
      if (['promise', 'already', 'unfinished'].includes(jam?.is) && !isTrue)
        faults.push(words.jam(jam));
    }
    expect([tried, passing, faults, causes.size]).toEqual([19_608, [RIGHT[direction]], [], 7]);
  },
);

test.each([3, 4, 5, 6, 7, 8, 9])('the two that pass make the shortest way for %i rings', (n) => {
  for (const [direction, procedure] of [
    ['off', 'clean'],
    ['on', 'fill'],
  ]) {
    const { lines, jam } = tryRecipe(direction, RIGHT[direction], n);
    expect([jam, lines.flat().map(({ ring }) => ring)]).toEqual([
      null,
      Array.from(recurse(procedure, n), ({ ring }) => ring),
    ]);
  }
});
