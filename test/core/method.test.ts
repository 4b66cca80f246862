// Learn's two sentences, followed word for word on the referee's toy by someone who has no solver.

import { expect, test } from 'vitest';
import { ringBehind, turnAt } from '../../src/core/method';
import { everyPosition, flip, isUp, mayMove, search, upTo } from '../referee';
import { WORDS } from '../words';

const ringsUp = (position) => upTo(position.length).filter((ring) => isUp(position, ring));
/** "The ring just behind the first one that is on." */
const behind = (position) => ringsUp(position)[0] + 1;
/** "Count the wrong ring nearest the handle, and each ring in front of it that is on." */
function count(position, goal) {
  const wrong = upTo(position.length).findLast((ring) => isUp(position, ring) !== isUp(goal, ring));
  return 1 + ringsUp(position).filter((ring) => ring < wrong).length;
}

/** What a word of the chant tells a person to do, in any of the languages. */
function obey(word, position) {
  const numbered = [/one|一/i, /two|二/, /three|三/].findIndex((name) => name.test(word)) + 1;
  const ring = /behind|后|後/.test(word) ? behind(position) : numbered;
  const after = flip(position, ring);
  if (!mayMove(position, ring)) throw new Error(`“${word}” cannot be done at ${position}`);
  if ((isUp(after, ring) ? /off$|下/ : /on$|上/).test(word)) {
    throw new Error(`“${word}” is so already at ${position}`);
  }
  return after;
}

test.each(upTo(9))('with %i rings, only ring 1 and the ring behind can move', (rings) => {
  for (const position of everyPosition(rings)) {
    const told = upTo(rings).filter((ring) => ring === 1 || ring === behind(position));
    expect(upTo(rings).filter((ring) => mayMove(position, ring))).toEqual(told);
    if (position.includes('1')) expect(ringBehind(parseInt(position, 2))).toBe(behind(position));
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
  (_, { course }) => {
    const chant = course.card.chant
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
