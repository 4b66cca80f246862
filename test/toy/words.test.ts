// Reads each rest's words as a person would, and holds them against what the metal then does.

import { describe, expect, test } from 'vitest';
import { undoing } from '../../src/core/move';

import { WORDS } from '../words';
import { cuesOf } from '../../src/toy/choreography';
import { arrowsOf, turnOf } from '../../src/toy/marks/Cues';
import { circleOf, pointOn } from '../../src/toy/model/geometry';
import { sample } from './crossings';
import { everyMoveOff } from './everyMove';

const cues = everyMoveOff(5)
  .flatMap((off) => [off, undoing(off)])
  .flatMap((move) => cuesOf(5, move));

const ENGLISH = {
  back: /bar back/,
  forward: /bar (forward|home)/,
  up: /^Lift|up through|Keep lifting/,
  down: /^Lower|^Drop|Keep lowering/,
  onEdge: /on edge/,
  flat: /flat/,
  inside: /inside ring (\d)/,
  beyond: /beyond ring (\d)/,
  inSlot: /between the two wires/,
  atTip: /passing the tip/,
  isOn: /(is|are) on the bar/,
  isOff: /(is|are) off the bar/,
};
const CHINESE = {
  back: /往回抽/,
  forward: /向前推|推回原位/,
  up: /^提起|穿上[来來]|往上提/,
  down: /^放下|落下|往下放/,
  onEdge: /[侧側]立/,
  flat: /放平/,
  inside: /退到第\s(\d)\s[环環][里裡]/,
  beyond: /[刚剛][过過]第\s(\d)/,
  inSlot: /正穿[过過]中[缝縫]/,
  atTip: /正[绕繞][过過]前端/,
  isOn: /已[经經]套上/,
  isOff: /已[经經]取下/,
};

const circleIn = (pose, ring) => circleOf(pose.rings[ring - 1]);
const riseOf = ({ from, to }, ring) =>
  circleIn(to, ring).centre[1] - circleIn(from, ring).centre[1];
const farSide = (pose, ring) => pointOn(circleIn(pose, ring), Math.PI);

/** What the poses alone say happens between a rest and the end of its stage. */
function deedsOf(cue) {
  const { from, to, stage, at } = cue;
  const [now, next] = [from, to].map(({ rings }) => rings[stage.ring - 1]);
  const turn = Math.abs(next.roll - now.roll) > 45 ? next.roll - now.roll : 0;
  const rise = turn ? 0 : riseOf(cue, stage.ring);
  const { centre } = circleIn(from, stage.ring);
  const tipside = farSide(from, stage.ring);
  return {
    back: to.tip < from.tip,
    forward: to.tip > from.tip,
    up: rise > 0.1,
    down: rise < -0.1,
    onEdge: turn > 0,
    flat: turn < 0,
    inSlot: now.roll > 45 && Math.abs(centre[1]) < 0.4,
    atTip: now.roll === 0 && Math.abs(tipside[1]) < 0.3 && tipside[0] > from.tip,
    isOn: at === 'end' && now.height > 0,
    isOff: at === 'end' && now.height < 0,
  };
}

describe.each([
  ['en', WORDS.en.show, ENGLISH],
  ['zh-Hans', WORDS['zh-Hans'].show, CHINESE],
  ['zh-Hant', WORDS['zh-Hant'].show, CHINESE],
])('%s', (_, words, reading) => {
  test('each rest says all that happens next, and nothing else', () => {
    for (const cue of cues) {
      const [text, deeds] = [words.rest(cue, cue.move), deedsOf(cue)];
      const said = Object.keys(deeds).map((deed) => [deed, reading[deed].test(text)]);
      expect(Object.fromEntries(said), text).toEqual(deeds);
    }
  });

  test('the tip comes to the ring that is named', () => {
    let named = 0;
    for (const cue of cues) {
      const text = words.rest(cue, cue.move);
      for (const [place, least, most] of [
        ['inside', -0.5, 0],
        ['beyond', 0, 0.6],
      ]) {
        const ring = text.match(reading[place])?.[1];
        if (!ring) continue;
        named++;
        const past = cue.to.tip - farSide(cue.to, ring)[0];
        expect(past > least && past < most, text).toBe(true);
      }
    }
    expect(named).toBe(cues.filter(({ progress }) => progress === 0).length);
  });

  test('a stage names each ring that the hand moves in it', () => {
    for (const cue of cues.filter(({ at }) => at === 'start')) {
      const text = words.rest(cue, cue.move);
      for (const ring of [cue.move.ring, cue.move.ring - 1].filter(Boolean)) {
        const [now, next] = [cue.from, cue.to].map(({ rings }) => rings[ring - 1]);
        if (Math.abs(next.height - now.height) > 0.3) expect(text).toContain(String(ring));
      }
    }
  });
});

test('every arrow points the way that its part goes, and every part that goes has one', () => {
  for (const cue of cues) {
    const { back, forward, onEdge, flat } = deedsOf(cue);
    const actorOf = (ring) => (ring === cue.move.ring ? 'mover' : 'partner');
    const shown = arrowsOf(cue).map(({ actor, from, to }) => [
      actor,
      Math.sign(to[0] - from[0] + to[1] - from[1]),
    ]);
    if (back || forward) expect(shown).toEqual([['bar', back ? -1 : 1]]);
    else if (onEdge || flat) {
      // The side nearer to the viewer goes down as a ring is stood on edge.
      const [start, near, end] = sample(2, (share) => pointOn(turnOf(cue).curl, Math.PI * share));
      expect([near[2] > 0, end[1] < start[1], shown]).toEqual([true, onEdge, []]);
    } else {
      const moved = [cue.move.ring, cue.move.ring - 1].filter(
        (ring) => ring && Math.abs(riseOf(cue, ring)) > 0.1,
      );
      expect(shown).toEqual(moved.map((ring) => [actorOf(ring), Math.sign(riseOf(cue, ring))]));
    }
  }
});
