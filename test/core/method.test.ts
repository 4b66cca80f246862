// The method as the page words it, followed word for word on the referee's toy by someone who has no solver.

import { expect, test } from 'vitest';
import { otherRing, turnAt } from '../../src/core/method';
import { readLink } from '../../src/saved/link';
import { countText } from '../../src/ui/caption/sayings';
import { NUMBER_WORDS, everyPosition, flip, isUp, mayMove, search, upTo } from '../referee';
import { WORDS } from '../words';

const ringsUp = (position) => upTo(position.length).filter((ring) => isUp(position, ring));
/** "Go from the tip to the first ring that is on. It is the next one along." */
const behind = (position) => ringsUp(position)[0] + 1;
function count(position, goal) {
  // "To take them off, count the rings that are on."
  if (!goal.includes('1')) return ringsUp(position).length;
  const rings = upTo(position.length);
  const first = goal.includes('0')
    ? rings.findLast((ring) => isUp(position, ring) !== isUp(goal, ring)) // "The highest ring unlike the goal"
    : rings.findLast((ring) => !isUp(position, ring)); // "The off ring nearest the handle"
  // "Count it, and the rings that are on between it and the tip."
  return 1 + ringsUp(position).filter((ring) => ring < first).length;
}

/** What a word of the chant tells a person to do, in any of the languages. */
function obey(word, position) {
  const numbered = [/\bone|一/i, /two|二/, /three|三/].findIndex((name) => name.test(word)) + 1;
  const ring = /other|另/.test(word) ? behind(position) : numbered;
  const after = flip(position, ring);
  if (!mayMove(position, ring)) throw new Error(`“${word}” cannot be done at ${position}`);
  if ((isUp(after, ring) ? /off$|下/ : /on$|上/).test(word)) {
    throw new Error(`“${word}” is so already at ${position}`);
  }
  return after;
}

test.each(upTo(9))('with %i rings, only ring 1 and the other ring can move', (rings) => {
  for (const position of everyPosition(rings)) {
    const told = upTo(rings).filter((ring) => ring === 1 || ring === behind(position));
    expect(upTo(rings).filter((ring) => mayMove(position, ring))).toEqual(told);
    if (position.includes('1')) expect(otherRing(parseInt(position, 2))).toBe(behind(position));
  }
});

test.each(upTo(9))(
  'with %i rings, one count and taking turns is the shortest way from any start to any goal',
  (rings) => {
    const positions = everyPosition(rings);
    // Each turn's result is worked out once, since nine rings make 45 million moves.
    const [byFirst, byBehind] = [() => 1, behind].map((ringOf) =>
      positions.map((at) => (mayMove(at, ringOf(at)) ? parseInt(flip(at, ringOf(at)), 2) : NaN)),
    );
    const faults = [];
    positions.forEach((goal, target) => {
      const fewest = search(goal);
      positions.forEach((start, from) => {
        if (start === goal) return;
        const isOdd = count(start, goal) % 2 === 1;
        let [at, made] = [from, 0];
        for (; at !== target && made < positions.length; made++)
          at = (isOdd === (made % 2 === 0) ? byFirst : byBehind)[at];
        const { ring, counted } = turnAt(from, target);
        const agrees =
          ring === (isOdd ? 1 : behind(start)) && counted.length === count(start, goal);
        if (at !== target || made !== fewest.get(start) || !agrees)
          faults.push(`${start} to ${goal}`);
      });
    });
    expect(faults).toEqual([]);
  },
);

test.each(Object.entries(WORDS))(
  'the card’s chant in %s is what the turns sound like, both ways',
  (_, { learn }) => {
    const chant = learn.card.chant
      .join('')
      .split(/[,;.，；。]/)
      .filter(Boolean);
    for (const [first, start, goal] of [
      [0, '000000000', '111111111'],
      [2, '111111111', '000000000'],
    ]) {
      const end = upTo(341).reduce(
        (position, move) => obey(chant[(first + move - 1) % 8], position),
        start,
      );
      expect(end).toBe(goal);
    }
  },
);

test.each(['single', 'paired'])(
  'a hint’s count is true, and names a shortest move: %s',
  (counting) => {
    for (const goal of ['000000', '111111', '101100']) {
      const fewest = search(goal, counting);
      for (const start of everyPosition(6).filter((position) => position !== goal)) {
        const { run } = readLink(`?start=${start}&goal=${goal}&count=${counting}`);
        const said = countText(run, WORDS.en);
        const [, parity, rings] = /an (odd|even) number, so move rings? (.*)\.$/.exec(said);
        const counted = count(start, goal);
        expect([said.split(' ')[0].toLowerCase(), parity]).toEqual([
          NUMBER_WORDS[counted],
          counted % 2 ? 'odd' : 'even',
        ]);
        const after = rings
          .match(/\d/g)
          .reduce((position, ring) => flip(position, Number(ring)), start);
        expect(fewest.get(after)).toBe(fewest.get(start) - 1);
      }
    }
  },
);
