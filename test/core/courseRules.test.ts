// The course's rules, followed word for word on the referee's toy by someone who has no solver.

import { describe, expect, test } from 'vitest';
import { beatOf, countedRing, ringBehind } from '../../src/core/method';
import { plan } from '../../src/core/plan';
import { course as en } from '../../src/i18n/en/course';
import { course as zhHans } from '../../src/i18n/zhHans/course';
import { course as zhHant } from '../../src/i18n/zhHans/course?traditional';
import { everyPosition, flip, isUp, mayMove, search, upTo } from '../referee';

const ringsUp = (position) => upTo(position.length).filter((ring) => isUp(position, ring));
/** "The ring just behind the first one that is on." */
const behind = (position) => ringsUp(position)[0] + 1;
/** "Count the rings that are on: if odd, move ring 1; if even, the ring behind." */
const counted = (position) => (ringsUp(position).length % 2 === 1 ? 1 : behind(position));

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

/** The positions passed, saying the chant round and round from one of its words. */
function chantFrom(chant, first, start, goal) {
  const way = [start];
  while (way.at(-1) !== goal && way.length <= 2 ** start.length) {
    way.push(obey(chant[(first + way.length - 1) % chant.length], way.at(-1)));
  }
  return way;
}

test.each(upTo(9))('with %i rings, only ring 1 and the ring behind can move', (rings) => {
  for (const position of everyPosition(rings)) {
    const told = upTo(rings).filter((ring) => ring === 1 || ring === behind(position));
    expect(upTo(rings).filter((ring) => mayMove(position, ring))).toEqual(told);
    if (position.includes('1')) expect(ringBehind(parseInt(position, 2))).toBe(behind(position));
  }
});

test.each(upTo(9))('with %i rings, the count gives the first move toward all off', (rings) => {
  const fromGoal = search('0'.repeat(rings));
  for (const position of everyPosition(rings).slice(1)) {
    const ring = counted(position);
    expect([mayMove(position, ring), fromGoal.get(flip(position, ring))]).toEqual([
      true,
      fromGoal.get(position) - 1,
    ]);
    expect(countedRing(parseInt(position, 2))).toBe(ring);
  }
});

describe.each(Object.entries({ en, zhHans, zhHant }))('the chant in %s', (_, { chant }) => {
  test.each([3, 4, 5, 6, 7, 8, 9])(
    'takes %i rings off and puts them on, by the shortest way',
    (rings) => {
      const [on, off] = ['1'.repeat(rings), '0'.repeat(rings)];
      // The first word that is the counted move: "one off" if odd, and "two off" if even.
      const opening = chant.findIndex((word) =>
        (rings % 2 ? /one off|下一/ : /two off|下二/).test(word),
      );
      for (const [first, start, goal] of [
        [opening, on, off],
        [0, off, on],
      ]) {
        const way = chantFrom(chant, first, start, goal);
        expect([way.at(-1), way.length - 1]).toEqual([goal, search(start).get(goal)]);
        // The word that the page points to is the one that the person has come to.
        const { moves } = plan(rings, parseInt(start, 2), parseInt(goal, 2));
        expect(moves.map(beatOf)).toEqual(moves.map((_move, index) => (first + index) % 8));
      }
    },
  );

  test('is joined as the card says: count until ring 3 or higher moves, then line B or line A', () => {
    const goal = '0'.repeat(9);
    const fromGoal = search(goal);
    for (const start of everyPosition(9)) {
      let [position, ring, made] = [start, 0, 0];
      for (; position !== goal && ring < 3; made++) {
        ring = counted(position);
        position = flip(position, ring);
      }
      const way = chantFrom(chant, ring === 3 ? 4 : 0, position, goal);
      expect([way.at(-1), made + way.length - 1]).toEqual([goal, fromGoal.get(start)]);
    }
  });
});
