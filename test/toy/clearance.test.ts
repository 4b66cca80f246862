import { expect, test } from 'vitest';
import { moveBetween } from '../../src/core/move';
import { refusalOf } from '../../src/core/rule';
import { TIP_HOME } from '../../src/toy/model/dimensions';
import { legsOf } from '../../src/toy/model/keyPoses';
import { MOST_GIVE, nudged, obstacleOf, tugged } from '../../src/toy/model/obstacle';
import { restingPose } from '../../src/toy/model/pose';
import { upTo } from '../referee';
import { findClash } from './clearance';
import { everyMoveOff } from './everyMove';

const keysOf = (rings, move) =>
  legsOf(rings, move).flatMap((keys, index) => keys.slice(index === 0 ? 0 : 1));

test('no two centre lines come within 0.09 in any move of nine rings, paired or single', () => {
  const moves = everyMoveOff(9);
  expect(moves).toHaveLength(511 + 128);
  const proven = new Set();
  for (const move of moves) expect(findClash(keysOf(9, move), move.ring, proven)).toBeNull();
});

const fifthOff = keysOf(7, moveBetween(0b1111000, 0b1101000));
const pairOff = keysOf(3, moveBetween(0b111, 0b100));
const changing = (ring, change) => (pose) => ({
  ...pose,
  rings: pose.rings.with(ring - 1, { ...pose.rings[ring - 1], ...change }),
});
const barAtHome = (pose) => ({ ...pose, tip: TIP_HOME });

test.each([
  ['the roll', changing(5, { roll: 0 }), /ring 5 and bar/],
  ['the give', changing(6, fifthOff[0].rings[5]), /ring 5 and (ring|eye|post) 6/],
  ['the dodge', changing(3, { x: -2 }), /eye 3 and bar/],
  ['the slide', barAtHome, /and bar/],
])('the proof fails without %s', (_, spoil, clash) => {
  expect(findClash(fifthOff.map(spoil), 5)).toMatch(clash);
});

test.each([
  ['the roll of ring 1', changing(1, { roll: 0 }), /ring 1 and bar/],
  ['the roll of ring 2', changing(2, { roll: 0 }), /ring 2 and bar/],
  ['the give', changing(3, pairOff[0].rings[2]), /ring 2 and (ring|eye|post) 3/],
  ['the slide', barAtHome, /and bar/],
])('the proof of the pair fails without %s', (_, spoil, clash) => {
  expect(findClash(pairOff.map(spoil), 2)).toMatch(clash);
});

test('a refused ring gives without touching, and the bar comes back only as far as a post lets it', () => {
  const proven = new Set();
  for (const position of upTo(32).map((value) => value - 1)) {
    for (const refusal of upTo(5).flatMap((ring) => refusalOf(position, ring) ?? [])) {
      const rest = restingPose(5, position);
      expect(findClash([rest, nudged(rest, refusal.ring, MOST_GIVE)], 1, proven)).toBeNull();

      const { post, inSlot, tip } = obstacleOf(refusal);
      expect(findClash([rest, { ...rest, tip }], 1, proven)).toBeNull();
      expect(findClash([rest, { ...rest, tip: tip - 0.05 }], 1, proven)).toBe(
        inSlot ? `post ${post} and bar before key 1` : null,
      );
    }
  }
});

test('a ring that is pulled down sinks without touching, while the bar is drawn back', () => {
  const proven = new Set();
  for (const move of everyMoveOff(5).filter(({ paired }) => !paired)) {
    const [home, back] = keysOf(5, move);
    const sunk = (pose) => tugged(pose, { ring: move.ring, share: 1 });
    expect(findClash([home, sunk(home), sunk(back), back], 1, proven)).toBeNull();
  }
});
